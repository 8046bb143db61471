/** SugarCube compares and writes its whole history at every link, so what the pack leaves there is kept small. */
import { isRecord, withoutUndefined } from '../../core/json';
import type { App } from '../../play/app';
import { keepUndone } from '../../play/resuming/undone';
import { createCompactor, type Compactor } from '../../play/saving/compact';
import { migrated } from '../../play/saving/migrate';
import { sumOf } from '../../play/saving/seal';
import { visits, visitsAhead } from '../globals/state';
import type { Visit } from '../types';
import { entryOf, replayOf, storeCompactly } from './replay';
import { isAlike } from './watch-variables';

/** The large fields of `$haymaker`, which stay the same while the reader is elsewhere. */
const LARGE = ['fight', 'tournament', 'undone', 'answers'];

function compactVisit(app: App, visit: Visit, compact: Compactor): void {
  const found = entryOf(visit);
  if (!found) return;
  const entry = (visit.variables.haymaker = migrated(found, app.sums));
  const replay = isRecord(found.replay) && isRecord(found.replay.values) ? replayOf(visit) : undefined;
  const haymaker = replay && compact(replay.values.haymaker, false);
  // An older fight that is unfinished still needs its arguments.
  if (replay && haymaker) {
    const calls = haymaker.past ? undefined : replay.calls;
    storeCompactly(visit, { ...replay, calls, values: { ...replay.values, haymaker } });
  }
  const smaller = compact(entry, true);
  if (smaller) visit.variables.haymaker = withoutUndefined({ ...smaller, replay: entryOf(visit)?.replay });
}

/** SugarCube skips a part that is the very same object in the next visit. */
function shareAlike(app: App, earlier: Visit, later: Visit): void {
  const [before, after] = [entryOf(earlier), entryOf(later)];
  for (const field of before && after ? LARGE : []) {
    const [first, second] = [before?.[field], after?.[field]];
    if (first === second || sumOf(first, app.sums) !== sumOf(second, app.sums) || !isAlike(first, second)) continue;
    later.variables.haymaker = { ...entryOf(later), [field]: first };
  }
}

export function tidyHistory(app: App): void {
  const compact = createCompactor(app);
  const history = visits();
  for (const visit of [...history].reverse()) compactVisit(app, visit, compact);
  for (let index = 1; index < history.length; index++) shareAlike(app, history[index - 1], history[index]);
}

/** Call it just before the visits ahead of this one are forgotten. The game with the key `except` is being played again. */
export function keepWhatIsAhead(app: App, except?: string): void {
  const ahead = visitsAhead();
  const latest = ahead[ahead.length - 1];
  if (!latest || !entryOf(latest)) return;
  const names = ahead.flatMap((visit) => replayOf(visit)?.names ?? []).filter((name) => name !== 'haymaker');
  keepUndone(app, { ...latest.variables, ...replayOf(latest)?.values }, [...new Set(names)], except);
}
