import type { Action } from '../../view/fight-page';
import type { App } from '../app';
import { allowMusic, preferencesOf } from '../preferences';
import type { SavedFight } from '../saving/format';
import { readSaved, writeSaved } from '../saving/saved';
import { confirmed, exportsOf } from './confirm';
import type { FightAction } from './fight-session';
import { sayIn } from './saved-fight';
import type { ShownFight } from './shown-fight';

/** The buttons beside the choices. `actions` are those of whoever holds the device. */
export function toolsOf(app: App, shown: ShownFight, fight: SavedFight, actions: FightAction[]): Action[] {
  const { options } = shown.plan;
  const { showDice = false } = readSaved(app);
  const { music = true } = preferencesOf(app);
  const say = sayIn(app, fight);
  const tools: Action[] = [];
  const add = (id: string, run: () => void, pressed?: boolean): number =>
    tools.push({ id, label: say(`fight.${id}`), run, pressed });

  add('show-dice', () => shown.change(() => writeSaved(app, { showDice: !showDice })), showDice);
  if (options.music) add('mute', () => shown.change(() => allowMusic(app, !music)), !music);
  for (const action of actions) {
    if (action.type === 'call-draw' || action.type === 'stop') add(action.type, () => shown.moveNow(action));
    if (action.type === 'give-up' && !shown.question)
      add(action.type, () => confirmed(app, shown, 'ask.give-up', () => shown.moveNow(action)));
  }
  if (!options.narrate) return tools;

  if (!fight.result) add('export', () => shown.change(() => (shown.exporting = !shown.exporting)), shown.exporting);
  return (fight.result || shown.exporting) && !shown.question ? [...tools, ...exportsOf(app, shown)] : tools;
}
