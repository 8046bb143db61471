/**
 * Makes what a click changes survive saves, reloads and Back, all of which return to the variables as they were on
 * entering the passage, and run the passage again.
 *
 * The entry values must stay as they are, or the passage's own `<<set>>` would apply twice. So the changes are kept
 * beside them, as the moment's `replay`, and laid on top once the passage has run.
 */
import { isRecord } from '../../src/core/json';
import { cloneValue, currentMoment, on, variables } from '../host';
import type { Moment, Variables } from '../host-types';
import { watchVariables } from './fingerprints';
import { dropFleeting } from './fleeting';
import { isFromNewerPack, SAVE_VERSION, withoutUndefined } from './saved';
import { flushSession, scheduleSession } from './session';

interface Replay {
  /** The variables that clicks have changed, `haymaker` among them. */
  names: string[];
  /** Their latest values. One that has been unset is missing. */
  values: Variables;
}

let shownMoment: Moment | null = null;
let changedNames = new Set<string>();
let waiting: (() => void)[] | null = null;
/** The variables that are being recorded now. */
let watched: Variables | null = null;

function record(moment: Moment, active: Variables, names: Set<string>): void {
  const values: Variables = { haymaker: active.haymaker };
  for (const name of names) if (name in active) values[name] = cloneValue(active[name]);
  const entry = moment.variables.haymaker;
  moment.variables.haymaker = withoutUndefined({
    fighters: {},
    maneuvers: {},
    ...(isRecord(entry) && entry),
    version: SAVE_VERSION,
    // The replay has the later state of these, and they are large.
    fight: undefined,
    tournament: undefined,
    replay: { names: ['haymaker', ...names], values },
  });
  scheduleSession();
}

/** Runs `change`, and records `$haymaker` and any other variable that it changes, even if it throws or navigates. */
export function recording(change: () => void): void {
  const [moment, active, names, outer] = [currentMoment(), variables(), changedNames, watched];
  if (active === outer) return change();
  const changed = watchVariables(active);
  watched = active;
  try {
    change();
  } finally {
    watched = outer;
    for (const name of changed()) names.add(name);
    if (moment && isRecord(active.haymaker) && !isFromNewerPack(active.haymaker)) record(moment, active, names);
  }
}

/** Runs `task` once the passage is on the page and its replay is applied. */
export function whenShown(task: () => void): void {
  if (waiting) waiting.push(task);
  else task();
}

function applyReplay(): void {
  const active = variables();
  const saved = active.haymaker;
  const replay = isRecord(saved) && !isFromNewerPack(saved) && (saved.replay as Replay | undefined);
  if (replay && Array.isArray(replay.names) && isRecord(replay.values)) {
    for (const name of replay.names) {
      if (name in replay.values) active[name] = replay.values[name];
      else Reflect.deleteProperty(active, name);
    }
    changedNames = new Set(replay.names.filter((name) => name !== 'haymaker'));
  } else if (currentMoment() !== shownMoment) {
    changedNames = new Set();
    dropFleeting();
  }
  shownMoment = currentMoment();
}

export function followHistory(): void {
  on(':passageinit', () => (waiting = []));
  on(':passagedisplay', () => {
    const tasks = waiting ?? [];
    waiting = null;
    applyReplay();
    for (const task of tasks) task();
  });
  addEventListener('pagehide', flushSession);
  document.addEventListener('visibilitychange', flushSession);
}
