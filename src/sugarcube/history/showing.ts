/** One drawing of a visit, and what the history holds for that visit meanwhile. */
import { withoutUndefined } from '../../kernel/json';
import type { Variables } from '../../play/host';
import { cloneValue, drawsSoFar, skipDrawsTo, variables } from '../globals/state';
import type { Visit } from '../types';
import { readFields } from './page-controls';
import { copyOf, overwrite, withValuesFrom } from './patch';
import { arrivalOf, changesBetween, recordIn, savedIn, withRecord, type VisitRecord } from './record';

/** The story at one instant. */
export interface Snapshot {
  values: Variables;
  pull?: number;
}

export interface Showing {
  visit: Visit;
  /** `State.variables`, which SugarCube replaces when the reader leaves. */
  live: Variables;
  /** What the visit held when this drawing began. */
  found: Variables;
  /** What the passage runs on. Never change it. */
  arrival: Variables;
  record: VisitRecord;
  /** A rerun draws a kept visit again, after a reload, a load, Back or Forward. A redraw is by `Engine.show()`. */
  kind: 'new' | 'rerun' | 'redraw';
  /** The pack has played on this visit, so it holds the live variables and not those of the arrival. */
  isKept: boolean;
  /** The names of the variables, once the passage had run. */
  names: string[];
  /** While a press is under way, the story before it: or `found`, if the visit was not kept then. */
  beforePress?: Snapshot | 'found';
  /** While code runs again that has counted already, the story as it really is. */
  beforeRerun?: Snapshot;
}

export const snapshotOf = ({ live, arrival }: Showing): Snapshot => ({
  values: copyOf(live, arrival),
  pull: drawsSoFar(),
});

/** Call it just before the passage runs. `last` is the drawing before this one. */
export function beginShowing(visit: Visit, last?: Showing): Showing {
  const [live, found] = [variables(), visit.variables];
  const record = recordIn(found);
  const showing = { visit, live, found, isKept: !!record, names: [] };
  // `Engine.show()` runs the passage on the variables as they are, and that counts as a new arrival.
  if (live === last?.live)
    return { ...showing, kind: 'redraw', arrival: copyOf(live), record: { calls: last.record.calls } };
  const arrival = arrivalOf(found);
  if (!record) return { ...showing, kind: 'new', arrival, record: {} };
  overwrite(live, arrival);
  const beforeRerun = record.partial ? undefined : { values: withRecord(found), pull: record.pull };
  return { ...showing, kind: 'rerun', arrival, record: cloneValue(record), beforeRerun };
}

/** Call it once the passage has run. On a revisit, what the passage did is replaced by what the reader had. */
export function settleShowing(showing: Showing): void {
  const { live, found, record, beforeRerun } = showing;
  showing.names = Object.keys(live);
  if (record.partial) overwrite(live, withValuesFrom(live, record.partial.names, withRecord(found)));
  if (!beforeRerun) return;
  // A new edition of the story may set a variable that the save has never had.
  const isNew = (name: string): boolean => ![beforeRerun.values, showing.arrival].some((each) => name in each);
  const added = showing.names.filter((name) => isNew(name) && !record.unset?.includes(name));
  endRerun(showing, { ...beforeRerun, values: withValuesFrom(beforeRerun.values, added, live) });
}

/** Undoes all that has happened since `beforeRerun` was set. */
export function endRerun(showing: Showing, real: Snapshot | undefined = showing.beforeRerun): void {
  showing.beforeRerun = undefined;
  if (!real) return;
  overwrite(showing.live, real.values);
  skipDrawsTo(real.pull);
}

const unlessEmpty = <Item>(list: Item[]): Item[] | undefined => (list.length ? list : undefined);

/** What the history holds for the visit. It shares objects with the live variables, unless it `isToLast`. */
function heldBy(showing: Showing, isToLast: boolean): Variables {
  const { live, found, arrival, record, names, beforePress, beforeRerun } = showing;
  if (beforePress === 'found') return found;
  const { values, pull } =
    beforePress ?? beforeRerun ?? (isToLast ? snapshotOf(showing) : { values: live, pull: drawsSoFar() });
  if (values.haymaker !== undefined && !savedIn(values)) return found;
  const whole: VisitRecord = {
    ...record,
    partial: undefined,
    arrival: changesBetween({ haymaker: {}, ...values }, arrival),
    unset: unlessEmpty(names.filter((name) => !(name in values) && !(name in arrival))),
    fields: unlessEmpty(readFields()),
    pull,
  };
  return withRecord(values, withoutUndefined(whole));
}

const PROPERTY = { configurable: true, enumerable: true };

/**
 * From now on the visit holds the live variables. They are gathered only when something reads the history, such as a
 * save, so a turn copies none of them.
 */
export function keepShowing(showing: Showing): void {
  showing.isKept = true;
  Object.defineProperty(showing.visit, 'variables', {
    ...PROPERTY,
    get: () => heldBy(showing, false),
    set: () => undefined,
  });
}

/** Call it as the reader leaves, while the passage is still on the page. */
export function endShowing(showing: Showing): void {
  // A timer that had counted already may be what leads on.
  endRerun(showing);
  if (!showing.isKept) return;
  Object.defineProperty(showing.visit, 'variables', { ...PROPERTY, writable: true, value: heldBy(showing, true) });
}
