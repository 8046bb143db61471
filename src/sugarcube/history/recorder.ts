/** Keeps the replay of the visit that is on the page. */
import { isRecord } from '../../core/json';
import type { Variables } from '../../play/host';
import { isFromNewerPack } from '../../play/saving/saved';
import { beforeMacro } from '../globals/markup';
import { onNext } from '../globals/runtime';
import { activeVisit, cloneValue, currentVisit, variables } from '../globals/state';
import type { Visit } from '../types';
import { recordedOnReading } from './record-on-reading';
import { pick, replayOf, withReplay, type Replay } from './replay';
import { watchVariables, type Watch } from './watch-variables';

/** One run of a passage. */
interface Showing {
  visit: Visit | null;
  /** What it was shown with, if the reader had played on this visit before. */
  found?: Replay;
  latest?: Replay;
  isRevisit: boolean;
  calls: Record<string, unknown>;
  timers: Set<string>;
  /** Counts the times that it has been recorded. */
  records: number;
}

export interface Recorder {
  /** Runs `change`, and records `$haymaker` and any other variable that it changes, even if it throws or navigates. */
  recording(change: () => void): void;
  /** The same for the story's own code, which may save the game. `mayHoldVariables` has every variable compared. */
  recordingStory(code: () => void, mayHoldVariables: boolean): void;
  /** The same for a link's body. One that leads on leaves this visit as it was, so that Back undoes it. */
  recordingLink(click: () => void): void;
  /** Has the recording that is under way compare every variable. */
  compareAll(): void;
  /** Runs a timer of the passage, whose changes to what is recorded count once however often the passage runs. */
  countOnce(id: string, fire: () => void): void;
  isRevisit(): boolean;
  /** Keeps plain data with this visit, from its next record on. */
  noteCall(slot: string, call: unknown): void;
  /** What was noted when the passage ran before, unless it has been noted again. */
  notedCall(slot: string): unknown;
  /** Call these as the passage starts to run, and once it has. `layReplay` says whether the visit is a new one. */
  startShowing(): void;
  layReplay(): boolean;
}

function restore(names: Iterable<string>, values: Variables): void {
  const active = variables();
  for (const name of names) {
    if (name in values) active[name] = cloneValue(values[name]);
    else Reflect.deleteProperty(active, name);
  }
}

const storyNames = (replay?: Replay): string[] => replay?.names.filter((name) => name !== 'haymaker') ?? [];
const newShowing = (): Showing => ({ visit: null, isRevisit: false, calls: {}, timers: new Set(), records: 0 });

export function createRecorder(scheduleWrite: () => void): Recorder {
  let gotos = 0;
  beforeMacro('goto', () => gotos++);
  let showing = newShowing();
  let last = showing;
  /** The recording that is under way. */
  let open: { showing: Showing; watch: Watch; flush(): void } | undefined;

  /** Only `changed` objects are copied again: the others may be large. */
  function record(shown: Showing, active: Variables, changed: string[]): void {
    const { visit, latest } = shown;
    if (!visit || !isRecord(active.haymaker) || isFromNewerPack(active.haymaker)) return;
    const names = [...new Set([...storyNames(latest), ...changed])];
    const values: Variables = { haymaker: active.haymaker };
    for (const name of names.filter((each) => each in active)) {
      const isSame = typeof active[name] === 'object' && !changed.includes(name) && latest && name in latest.values;
      values[name] = isSame ? latest.values[name] : cloneValue(active[name]);
    }
    const calls = { ...latest?.calls, ...shown.calls };
    shown.latest = {
      names: ['haymaker', ...names],
      values,
      calls: Object.keys(calls).length ? calls : undefined,
      timers: shown.timers.size ? [...shown.timers] : undefined,
    };
    shown.records++;
    visit.variables.haymaker = withReplay(visit.variables.haymaker, shown.latest);
    scheduleWrite();
  }

  function recording(change: () => void): void {
    const [shown, outer, active] = [showing, open, activeVisit()];
    // What a passage does as it runs needs no record, since it will run again.
    if (!shown.visit || outer?.showing === shown) return change();
    const { variables: real } = active;
    const watch = watchVariables(real);
    const flush = (): void => record(shown, real, watch.changed());
    open = { showing: shown, watch, flush };
    active.variables = watch.proxy;
    try {
      change();
    } finally {
      active.variables = real;
      open = outer;
      flush();
      watch.stop();
    }
  }

  function recordingStory(code: () => void, mayHoldVariables: boolean): void {
    recording(() => {
      const { visit } = showing;
      if (!visit || open?.showing !== showing) return code();
      if (mayHoldVariables) open.watch.noteAll();
      const isNested = Object.getOwnPropertyDescriptor(visit.variables, 'haymaker')?.get;
      return isNested ? code() : recordedOnReading(visit, open.flush, code);
    });
  }

  function recordingLink(click: () => void): void {
    const shown = showing;
    const { visit, latest } = shown;
    const [held, before] = [visit?.variables.haymaker, gotos];
    recording(click);
    if (!visit || (shown === showing && gotos === before)) return;
    shown.latest = latest;
    if (held) visit.variables.haymaker = held;
    else delete visit.variables.haymaker;
  }

  function countOnce(id: string, fire: () => void): void {
    const shown = showing;
    const { found, records } = shown;
    const counted = found?.timers?.includes(id) ? found.names : [];
    const kept = cloneValue(pick(variables(), counted));
    shown.timers.add(id);
    fire();
    if (shown !== showing || !shown.latest) return;
    // The timer may have revealed the fight, which has then made its own changes.
    restore(
      counted.filter((name) => name !== 'haymaker' || shown.records === records),
      kept,
    );
    record(shown, variables(), storyNames(shown.latest));
  }

  /** The story's own passage handlers run after the replay. What they do to its variables counts on the first showing only. */
  function settleHandlers(): void {
    const { visit, found, latest } = showing;
    const names = storyNames(latest);
    if (!latest || !names.length || visit !== currentVisit()) return;
    if (found) restore(names, latest.values);
    else record(showing, variables(), names);
  }

  function startShowing(): void {
    if (showing.visit) last = showing;
    showing = newShowing();
    onNext(':passagedisplay', settleHandlers);
    onNext(':passageend', settleHandlers);
  }

  function layReplay(): boolean {
    const visit = currentVisit();
    const replay = visit ? replayOf(visit) : undefined;
    // `Engine.show()` runs the passage again on the variables as they are, which have had the replay already.
    const isRedrawn =
      visit === last.visit && !(isRecord(variables().haymaker) && 'replay' in Object(variables().haymaker));
    const found = isRedrawn ? undefined : replay;
    Object.assign(showing, { visit, found, latest: replay, isRevisit: !!replay, timers: new Set(found?.timers) });
    if (found) restore(found.names, found.values);
    return !replay && !isRedrawn;
  }

  return {
    recording,
    recordingStory,
    recordingLink,
    compareAll: () => open?.watch.noteAll(),
    countOnce,
    isRevisit: () => showing.isRevisit,
    noteCall: (slot, call) => void (showing.calls[slot] = call),
    notedCall: (slot) => (slot in showing.calls ? undefined : showing.latest?.calls?.[slot]),
    startShowing,
    layReplay,
  };
}
