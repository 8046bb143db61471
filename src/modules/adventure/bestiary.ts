/** What the reader has seen of their foes. */
import { HEALTH } from '../../character/character';
import { parseIds } from '../../character/lists';
import type { FightEvent } from '../../kernel/fight';
import { getOwn } from '../../kernel/json';
import { oncePerFight } from '../../kernel/memo';
import type { App } from '../../play/app';
import { optionsOf } from '../../play/definitions';
import { readSaved, writeSaved } from '../../play/saving/saved';
import { rulebookOf } from '../battle/definitions/compile-rulebook';
import type { BattleEvent } from '../battle/events';
import { careerOf } from './career';
import { partyOf } from './party';
import type { SavedBattle } from './saved-battle';

const WAYS = ['weak', 'resists', 'immune'] as const;

export interface MetFoe {
  id: string;
  defeated: number;
  /** The types of damage and the statuses that they were seen to take unusually, where this edition still says so. */
  found: Record<(typeof WAYS)[number], string[]>;
}

const hasBestiary = oncePerFight((app: App) =>
  app.host.passages().some(({ text }) => /<<(haymaker-)?bestiary\b/.test(text)),
);

const isBattleEvent = (event: FightEvent): event is BattleEvent => /^(blow|immune)$/.test(event.type);

/** A story with no party and no bestiary keeps nothing. */
export function noteFoes(
  app: App,
  { match: { config, state }, result }: SavedBattle,
  events: readonly FightEvent[],
): void {
  if (!partyOf(app).members.length && !hasBestiary(app)) return;
  const saved = readSaved(app);
  const [defeated, learned] = [{ ...saved.defeated }, { ...saved.learned }];
  const before = JSON.stringify([defeated, learned]);
  const { maneuvers } = rulebookOf(config);
  state.fighters.forEach(({ kind, side, presence, pools }, seat) => {
    if (!side || presence === 'waiting') return;
    const { id } = config.kinds[kind];
    defeated[id] = (getOwn(defeated, id) ?? 0) + Number(Boolean(result) && pools[HEALTH] <= 0);
    const seen = events.filter(isBattleEvent).flatMap((event) => {
      if (event.type === 'immune' && event.target === seat) return event.status;
      const isUnusual = event.type === 'blow' && event.target === seat && event.affinity;
      return (isUnusual && maneuvers.get(event.maneuver)?.type) || [];
    });
    if (seen.length) learned[id] = [...new Set([...(getOwn(learned, id) ?? []), ...seen])];
  });
  if (JSON.stringify([defeated, learned]) !== before) writeSaved(app, { defeated, learned });
}

/** In the order met. */
export const idsMet = (app: App): string[] =>
  Object.keys(readSaved(app).defeated ?? {}).filter((id) => optionsOf(app, 'fighter', id));

export function metFoe(app: App, id: string): MetFoe {
  const { defeated = {}, learned = {} } = readSaved(app);
  const { options } = careerOf(app, id);
  const seen = getOwn(learned, id) ?? [];
  const [weak, resists, immune] = WAYS.map((way) => parseIds(options[way]).filter((each) => seen.includes(each)));
  return { id, defeated: getOwn(defeated, id) ?? 0, found: { weak, resists, immune } };
}
