/** Games that are over, kept as their result alone: an older one in the history, or one whose place another has taken. */
import { getOwn, withoutUndefined } from '../../kernel/json';
import type { App } from '../app';
import { passageOf, type FinishedFight, type PastFight } from '../saving/format';
import { readSaved, withoutEntry, writeSaved } from '../saving/saved';
import type { FightPlan } from '../session';
import { headlineOf } from './exits';
import { loadFight, storeFight, upToDate } from './saved-fight';

export function pastOf(app: App, fight: FinishedFight): PastFight {
  const { key, result, untilLeaving, undo, written } = fight;
  const headline = (getOwn(app.catalog, fight.rules) && headlineOf(app, upToDate(app, fight))) ?? '';
  const { outcome, reason } = result;
  return withoutUndefined({ key, outcome, reason, headline, untilLeaving: untilLeaving || undefined, undo, written });
}

export const waitingEnding = (app: App, key: string): PastFight | undefined =>
  getOwn(readSaved(app).waiting ?? {}, key);

export const keepWaiting = (app: App, past: PastFight): void =>
  writeSaved(app, { waiting: { ...readSaved(app).waiting, [past.key]: past } });

/** Call it before the game with this key takes the fight's place. One that is over keeps its Continue, or it could be won twice. */
export function setEndingAside(app: App, nextKey?: string): void {
  const { past, tournament, waiting } = readSaved(app);
  const fight = loadFight(app);
  const result = fight?.endedIn === undefined && fight?.key !== tournament?.key ? fight?.result : undefined;
  const ending = fight && result ? pastOf(app, { ...fight, result }) : past;
  if (waiting) writeSaved(app, { waiting: withoutEntry(waiting, nextKey) });
  if (ending && ending.key !== nextKey && !ending.untilLeaving) keepWaiting(app, ending);
}

/** What Continue does to the game with this key. */
export function leaveEnding(app: App, key: string): void {
  if (waitingEnding(app, key)) writeSaved(app, { waiting: withoutEntry(readSaved(app).waiting, key) });
  else storeFight(app, undefined);
}

/** On a revisit an older fight is this passage's, whatever the arguments have come to this time. */
export function pastFightFor(app: App, { key, revealedIn }: FightPlan): PastFight | undefined {
  const { past } = readSaved(app);
  const wasHere = !revealedIn && app.host.isRevisit() && past && passageOf(past.key) === passageOf(key);
  return wasHere || past?.key === key ? past : waitingEnding(app, key);
}
