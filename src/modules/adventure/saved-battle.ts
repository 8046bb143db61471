import { getOwn } from '../../kernel/json';
import type { App } from '../../play/app';
import type { SavedFight } from '../../play/saving/format';
import type { Config, State } from '../battle/types';

export type SavedBattle = SavedFight & { match: { config: Config; state: State } };

export const isBattle = (app: App, fight: SavedFight): fight is SavedBattle =>
  Boolean(getOwn(app.catalog, fight.rules)?.engine);
