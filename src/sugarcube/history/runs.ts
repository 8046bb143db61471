/** Runs the story's own code so that each thing that it does counts once, however often its visit is drawn. */
import { withoutUndefined } from '../../kernel/json';
import type { Variables } from '../../play/host';
import { skipDrawsTo } from '../globals/state';
import { copyOf, overwrite, patched, patchOf, withValuesFrom } from './patch';
import { changesBetween, type Run } from './record';
import { endRerun, snapshotOf, type Showing } from './showing';
import { watchTimers, type TimerWatcher } from './timers';

/** The passage, or one of its links, as it runs this time. */
interface Running {
  showing: Showing;
  timers: TimerWatcher;
  /** Undefined in a timer, whose acts are not noted: there may be no end to them. */
  acts?: { noted: Run; done: number };
}

export interface Runs {
  /** Until the next call, the story's code belongs to this run. With no arguments, it belongs to none. */
  enter(showing?: Showing, noted?: Run): void;
  /** Runs the pack's own code, whose timers are not the story's. */
  apart(work: () => void): void;
  /** Runs `act`, unless it has counted already: then it only repeats what it did to the variables. */
  once(showing: Showing, act: () => void): void;
  /** Whether the story's code is running in a timer. */
  isInTimer(): boolean;
  /** The timers that have fired before will fire again on a copy of the variables as they are now. */
  keepForTimers(showing: Showing): void;
}

/** `afterFiring` is called after each timer of the visit that is on the page. */
export function createRuns(isShown: (showing: Showing) => boolean, afterFiring: () => void): Runs {
  let running: Running | undefined;
  let timerValues: Variables = {};
  watchTimers(() => running?.timers);

  function within(inner: Running | undefined, work: () => void): void {
    const outer = running;
    running = inner;
    try {
      work();
    } finally {
      running = outer;
    }
  }

  /** A timer that has counted fires again only for what it shows, on the variables as it found them. */
  function fireAgain(showing: Showing, fire: () => void, times: number): void {
    showing.beforeRerun = snapshotOf(showing);
    overwrite(showing.live, timerValues);
    try {
      for (let time = 0; time < times && isShown(showing); time++) fire();
    } finally {
      timerValues = copyOf(showing.live);
      endRerun(showing);
    }
  }

  /** Format 2 says how many firings had counted, and in which variables, but not of which timers. */
  function fireNow({ live, record: { partial } }: Showing, fire: () => void): void {
    const before = partial?.firings ? copyOf(live) : undefined;
    fire();
    const counted = partial && before && withValuesFrom(live, partial.names, before);
    if (!counted || !patchOf(live, counted)) return;
    partial.firings--;
    overwrite(live, counted);
  }

  function runOf(showing: Showing, noted: Run): Running {
    const toRepeat = { ...noted.timers };
    const timers: TimerWatcher = {
      intervals: 0,
      onFire(name, fire, repeats) {
        if (!isShown(showing)) return fire();
        const times = Math.min(toRepeat[name] ?? 0, repeats ? Infinity : 1);
        if (times) toRepeat[name] -= times;
        within({ showing, timers }, () => (times ? fireAgain(showing, fire, times) : fireNow(showing, fire)));
        // One that led on is undone by Back, and so fires anew.
        if (!isShown(showing)) return;
        if (!times) noted.timers = { ...noted.timers, [name]: (noted.timers?.[name] ?? 0) + 1 };
        afterFiring();
      },
    };
    return { showing, timers, acts: { noted, done: 0 } };
  }

  return {
    enter: (showing, noted) => void (running = showing && noted && runOf(showing, noted)),
    apart: (work) => within(undefined, work),
    isInTimer: () => Boolean(running && !running.acts),
    keepForTimers: ({ live }) => void (timerValues = copyOf(live)),
    once(showing, act) {
      const acts = running?.showing === showing ? running.acts : undefined;
      const { live } = showing;
      if (showing.beforeRerun) {
        const done = acts?.noted.acts?.[acts.done++];
        overwrite(live, patched(live, done?.changes));
        return skipDrawsTo(done?.pull);
      }
      const before = acts && copyOf(live);
      within(undefined, act);
      if (!before) return;
      const { values, pull } = snapshotOf(showing);
      acts.noted.acts = [
        ...(acts.noted.acts ?? []),
        withoutUndefined({ changes: changesBetween(before, values), pull }),
      ];
    },
  };
}
