/**
 * Makes what a click changes survive saves, reloads and Back, all of which return to the variables as they were on
 * entering the passage, and run the passage again.
 *
 * The entry values must stay as they are, or the passage's own `<<set>>` would apply twice. So the changes are kept
 * beside them, as the moment's `replay`, and laid on top once the passage has run.
 */
import { isRecord } from '../../src/core/json';
import { cloneValue, currentMoment, on, onNext, variables } from '../host';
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
let replayed = false;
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

function replayIn({ haymaker: saved }: Variables): Replay | undefined {
  const replay = isRecord(saved) && !isFromNewerPack(saved) && (saved.replay as Replay | undefined);
  return replay && Array.isArray(replay.names) && isRecord(replay.values) ? replay : undefined;
}

function restore(names: Iterable<string>, values: Variables): void {
  const active = variables();
  for (const name of names) {
    if (name in values) active[name] = cloneValue(values[name]);
    else Reflect.deleteProperty(active, name);
  }
}

function applyReplay(): void {
  const replay = replayIn(variables());
  replayed = Boolean(replay);
  if (replay) {
    restore(replay.names, replay.values);
    changedNames = new Set(replay.names.filter((name) => name !== 'haymaker'));
  } else if (currentMoment() !== shownMoment) {
    changedNames = new Set();
    dropFleeting();
  }
  shownMoment = currentMoment();
}

/** The story's own passage handlers run after the replay. What they do to its variables counts on the first showing only. */
function settleHandlers(): void {
  const moment = currentMoment();
  const replay = moment && moment === shownMoment && changedNames.size && replayIn(moment.variables);
  if (!replay) return;
  if (replayed) restore(changedNames, replay.values);
  else recording(() => undefined);
}

export function followHistory(): void {
  on(':passageinit', () => {
    waiting = [];
    onNext(':passagedisplay', settleHandlers);
    onNext(':passageend', settleHandlers);
  });
  on(':passagedisplay', () => {
    const tasks = waiting ?? [];
    waiting = null;
    applyReplay();
    for (const task of tasks) task();
  });
  addEventListener('pagehide', flushSession);
  document.addEventListener('visibilitychange', flushSession);
}
