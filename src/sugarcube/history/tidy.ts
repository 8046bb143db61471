/** SugarCube compares and writes its whole history at every link, so what the pack leaves there is kept small. */
import { isRecord } from '../../kernel/json';
import type { App } from '../../play/app';
import { createCompactor, type Compactor } from '../../play/saving/compact';
import { checksum } from '../../play/saving/seal';
import { variables, visits, visitsAhead } from '../globals/state';
import { beforeLoading } from '../globals/storage';
import type { Visit } from '../types';
import { migrateVisit } from './migrate-visit';
import { overwrite, patchOf } from './patch';
import { arrivalOf, recordIn, savedIn, withRecord } from './record';

/** The large fields of `$haymaker`, which stay the same while the reader is elsewhere. */
const LARGE = ['fight', 'tournament', 'undone', 'answers'];

function migrateAll(app: App, history: readonly Visit[]): void {
  for (const visit of history) visit.variables = migrateVisit(visit.variables, app.checksums);
}

/** So that the story's own handlers of `Save.onLoad`, which come later, find the latest values in an old save too. */
export const migrateLoadedSaves = (app: () => App): void => beforeLoading((history) => migrateAll(app(), history));

function compactVisit(visit: Visit, compact: Compactor): void {
  const record = recordIn(visit.variables);
  const smaller = compact(visit.variables.haymaker, visit.title, Boolean(record));
  if (smaller) visit.variables = withRecord({ ...visit.variables, haymaker: smaller }, record);
}

/** A save is made from a clone of the history, where each visit would have a copy again. These objects never change. */
function cloneAsItself(part: unknown): void {
  if (isRecord(part) && !('clone' in part)) Reflect.defineProperty(part, 'clone', { value: () => part });
}

/** SugarCube skips a part that is the very same object in the next visit. Of an equal one it writes every list again. */
function shareAlike(app: App, earlier: Visit, later: Visit): void {
  const [before, after] = [savedIn(earlier.variables), savedIn(later.variables)];
  for (const field of before && after ? LARGE : []) {
    const [first, second] = [before?.[field], after?.[field]];
    const isCopy =
      first !== second &&
      checksum(first, app.checksums) === checksum(second, app.checksums) &&
      !patchOf({ first }, { first: second });
    if (isCopy) later.variables.haymaker = { ...savedIn(later.variables), [field]: first };
    if (isCopy || first === second) cloneAsItself(first);
  }
}

export function tidyHistory(app: App): void {
  const [history, live] = [visits(), variables()];
  const loaded = withRecord(migrateVisit(live, app.checksums));
  if (loaded !== live) overwrite(live, loaded);
  migrateAll(app, history);
  const compact = createCompactor(app);
  for (const visit of [...history].reverse()) compactVisit(visit, compact);
  for (let index = 1; index < history.length; index++) shareAlike(app, history[index - 1], history[index]);
}

/** Call it just before the visits ahead of this one are forgotten. The game with the key `except` is being played again. */
export function keepWhatIsAhead(app: App, except?: string): void {
  const ahead = visitsAhead();
  if (!ahead.length) return;
  const future = ahead.map((visit) => ({
    passage: visit.title,
    arrival: () => arrivalOf(visit.variables),
    variables: withRecord(visit.variables),
  }));
  for (const module of app.modules) module.futureDropped?.(app, future, except);
}
