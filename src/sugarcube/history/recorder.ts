/** Follows the visit that is on the page: its passage, the presses in it, and the way out of it. */
import { withoutUndefined } from '../../kernel/json';
import type { Host } from '../../play/host';
import { onNext } from '../globals/runtime';
import { currentVisit, freshSeed, variables } from '../globals/state';
import { goTo } from '../globals/storage';
import { fillFields, pressControl, watchPresses } from './page-controls';
import { overwrite, patched, patchOf } from './patch';
import { changesBetween, recordIn, type Press } from './record';
import { createRuns } from './runs';
import { beginShowing, endRerun, endShowing, keepShowing, settleShowing, snapshotOf, type Showing } from './showing';

/** A page that redraws itself at each press would otherwise grow the save without end. */
const MOST_PRESSES = 200;

export interface Recorder extends Pick<
  Host,
  'arrivalVariables' | 'isRevisit' | 'once' | 'goTo' | 'asLink' | 'freshSeed'
> {
  /** Has the visit keep the live variables from now on. Then runs `work`, which is the pack's own. */
  keeping(work: () => void): void;
  /** Runs `task` once the variables are really the reader's: at once, unless the passage or part of it is running again. */
  whenSettled(task: () => void): void;
  /** Keeps plain data with this visit. */
  noteCall(slot: string, call: unknown): void;
  /** What was noted when the passage ran before, unless it has been noted again. */
  notedCall(slot: string): unknown;
  /** The story has asked to leave a moment from now, so the press that is under way leads on. */
  expectLeaving(): void;
  /** Says whether the reader leaves by the passage's own way, and not by the sidebar or a script. */
  leave(): boolean;
  /** Call these just before the passage runs, and once it has. `onSettled` comes ahead of what was waiting. */
  begin(): void;
  settle(onSettled: (isNewVisit: boolean) => void): void;
  noteChange(): void;
}

export interface RecorderListener {
  /** What the visit holds has changed. `isPlayed` if a press on one of the pack's own controls did it. */
  changed(isPlayed: boolean): void;
  /** A link that stays in the passage has changed the variables. */
  branched(): void;
}

export function createRecorder(listener: RecorderListener): Recorder {
  /** Undefined between passages. */
  let showing: Showing | undefined;
  let last: Showing | undefined;
  let phase: 'running' | 'finishing' | 'shown' = 'shown';
  let waiting: (() => void)[] = [];
  let calledNow = new Set<string>();
  /** The presses that have yet to be made again on this drawing. A timer may have to reveal their links first. */
  let toPress: Press[] = [];
  let press: { isInPassage: boolean; leadsOn?: boolean } | undefined;
  let isGoing = false;

  const isShown = (each: Showing): boolean => each === showing && each.live === variables();
  const runs = createRuns(isShown, () => {
    if (showing && toPress.length) {
      showing.beforeRerun = snapshotOf(showing);
      pressAgain(showing);
      endRerun(showing);
    }
    runWaiting();
    if (showing?.isKept) listener.changed(false);
  });

  function runWaiting(): void {
    while (waiting.length && phase !== 'running' && !showing?.beforeRerun) runs.apart(() => waiting.shift()?.());
  }

  /** Only for what they show: the page is then as the reader left it, and a link that was used up stays so. */
  function pressAgain(shown: Showing): void {
    toPress = toPress.filter((each) => {
      if (!isShown(shown)) return false;
      if (each.before) overwrite(shown.live, patched(shown.arrival, each.before));
      let isFound = false;
      runs.apart(() => {
        runs.enter(shown, each);
        isFound = pressControl(each.control);
      });
      return !isFound;
    });
  }

  /** Until what it returns is called, the history has the visit as it is now. So a press that leads on is undone by Back. */
  function beginPress(shown: Showing, isInPassage: boolean): () => boolean {
    const pressed: typeof press = (press = { isInPassage });
    shown.beforePress = shown.isKept ? snapshotOf(shown) : 'found';
    return () => {
      if (pressed.leadsOn) return false;
      if (press === pressed) press = undefined;
      shown.beforePress = undefined;
      return isShown(shown);
    };
  }

  function asPress(isInPassage: boolean, work: () => void): void {
    const end = showing && isShown(showing) && !press ? beginPress(showing, isInPassage) : undefined;
    try {
      work();
    } finally {
      end?.();
    }
  }

  watchPresses((isInPassage) => {
    const shown = showing;
    if (!shown || !isShown(shown) || press || shown.beforeRerun || phase !== 'shown') return undefined;
    const end = beginPress(shown, isInPassage);
    const before = shown.beforePress === 'found' ? undefined : shown.beforePress?.values;
    const noted: Partial<Press> = {};
    runs.enter(shown, noted);
    return (control) => {
      runs.enter();
      const { presses = [] } = shown.record;
      if (end() && control && presses.length < MOST_PRESSES) {
        const changes = before && (changesBetween(shown.arrival, before) ?? {});
        shown.record.presses = [...presses, Object.assign(noted, withoutUndefined({ control, before: changes }))];
      }
      if (showing?.visit !== shown.visit || !showing.isKept || press) return;
      const hasChanged = !before || Boolean(patchOf({ ...before, haymaker: null }, { ...shown.live, haymaker: null }));
      if (hasChanged) listener.branched();
      if (hasChanged || control) listener.changed(false);
    };
  });

  function keep(): void {
    if (!showing || !isShown(showing)) return;
    // What the passage has done so far is only a part, so a save made meanwhile has the visit as it was found.
    if (phase === 'running') showing.isKept = true;
    else if (!showing.isKept) keepShowing(showing);
    noteChange();
  }

  function noteChange(): void {
    if (showing?.isKept && !showing.beforeRerun) listener.changed(phase === 'shown' && !runs.isInTimer());
  }

  return {
    arrivalVariables: () => showing?.arrival ?? {},
    isRevisit: () => Boolean(showing && recordIn(showing.found)),
    freshSeed: () => (phase === 'running' && showing?.record.partial?.seeds.shift()) || freshSeed(),
    noteChange,
    keeping(work) {
      keep();
      runs.apart(work);
    },
    once(act) {
      if (!showing) return act();
      keep();
      runs.once(showing, act);
    },
    whenSettled(task) {
      waiting.push(task);
      runWaiting();
    },
    noteCall(slot, call) {
      calledNow.add(slot);
      if (showing) showing.record.calls = { ...showing.record.calls, [slot]: call };
    },
    notedCall: (slot) => (calledNow.has(slot) ? undefined : showing?.record.calls?.[slot]),
    expectLeaving() {
      isGoing = true;
      if (press) press.leadsOn = true;
    },
    goTo: (passage) => asPress(false, () => goTo(passage)),
    asLink: (work) => asPress(true, work),
    leave() {
      const isOwnWay = press ? press.isInPassage : isGoing || runs.isInTimer();
      if (showing) endShowing((last = showing));
      [showing, press, isGoing, waiting, toPress, calledNow] = [undefined, undefined, false, [], [], new Set()];
      phase = 'running';
      runs.enter();
      return isOwnWay;
    },
    begin() {
      const visit = currentVisit();
      if (!visit) return;
      const shown = (showing = beginShowing(visit, last));
      runs.enter(shown, shown.record);
      onNext(':passagedisplay', () => {
        if (showing === shown && shown.beforeRerun) overwrite(shown.live, shown.beforeRerun.values);
      });
      onNext(':passageend', () => {
        if (showing !== shown) return;
        runs.enter();
        endRerun(shown);
        runWaiting();
        phase = 'shown';
      });
    },
    settle(onSettled) {
      const shown = showing;
      if (!shown || phase !== 'running') return;
      const { presses = [], fields } = shown.record;
      if (shown.beforeRerun) {
        runs.keepForTimers(shown);
        toPress = presses;
        pressAgain(shown);
      }
      if (fields) fillFields(fields);
      settleShowing(shown);
      phase = 'finishing';
      if (shown.isKept) keepShowing(shown);
      runs.apart(() => onSettled(shown.kind === 'new'));
      runWaiting();
      // The story's own handlers of the events to come, and its sidebar, count only once too.
      if (shown.kind === 'rerun' && isShown(shown)) shown.beforeRerun = snapshotOf(shown);
    },
  };
}
