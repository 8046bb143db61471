/** What the pack does as the story moves from passage to passage. */
import { isRecord } from '../../core/json';
import { messageOf } from '../../core/mistake';
import type { App } from '../../play/app';
import { dropFinished } from '../../play/saving/drop-finished';
import { asSaved } from '../../play/saving/saved';
import { sumOf } from '../../play/saving/seal';
import { aroundCallbacks, beforeMacro } from '../globals/markup';
import { hasPassage } from '../globals/passages';
import { on } from '../globals/runtime';
import { currentVisit, dropVisitsAhead, variables, visitsAhead } from '../globals/state';
import type { Visit } from '../types';
import type { Recorder } from './recorder';
import { keepWhatIsAhead, tidyHistory } from './tidy';

/** Longer than a `<<goto>>` inside `<<done>>` takes to say so. */
const REDIRECT_MS = 60;

export interface Follower {
  /** Runs `task` once the passage is on the page and its replay is laid, unless the passage leads straight on. */
  whenShown(task: () => void): void;
  /** What following a link does to the Forward button. */
  forgetFuture(): void;
}

/** `app` is a function, since the application is made after its host. */
export function followPassages(app: () => App, recorder: Recorder): Follower {
  /** Undefined unless a passage is being run, or is waiting to see whether it leads on. */
  let passage: { tasks: (() => void)[]; timers: number; leaves?: boolean; mayLeave?: boolean } | undefined;
  let shownVisit: Visit | null = null;

  /** Housekeeping must never stop the story. Whatever is wrong with a save is shown when a fight comes to need it. */
  function quietly(work: () => void): void {
    try {
      work();
    } catch (error) {
      console.warn(`Haymaker could not tidy the history: ${messageOf(error)}`);
    }
  }

  on(':passageinit', () => {
    // After Back or a load, the visit has changed already. At a link, it has not.
    if (currentVisit() === shownVisit) quietly(() => keepWhatIsAhead(app()));
    quietly(() => tidyHistory(app()));
    passage = { tasks: [], timers: 0 };
    recorder.startShowing();
  });

  on(':passagedisplay', () => {
    const running = passage;
    shownVisit = currentVisit();
    if (recorder.layReplay()) dropFinished(app());
    const show = (): void => {
      if (passage !== running || !running || running.leaves) return;
      passage = undefined;
      for (const task of running.tasks) task();
    };
    if (running?.mayLeave) setTimeout(show, REDIRECT_MS);
    else show();
  });

  // SugarCube runs the rest of a passage after <<goto>>, but the reader never sees it.
  beforeMacro('goto', ({ args: [target] }) => {
    if (passage && hasPassage(String(isRecord(target) ? target.link : target))) passage.leaves = true;
  });

  for (const name of ['done', 'timed']) {
    beforeMacro(name, (context) => {
      if (!passage) return;
      const [visit, timer] = [
        currentVisit(),
        `${sumOf(context.payload?.map(({ contents }) => contents))}.${passage.timers++}`,
      ];
      const isAtOnce = name === 'done' || !parseFloat(String(context.args[0]));
      passage.mayLeave ||= isAtOnce && /<<goto\s/.test(context.payload?.[0].contents ?? '');
      let steps = 0;
      aroundCallbacks(context, (fire) =>
        currentVisit() === visit ? recorder.countOnce(`${timer}.${steps++}`, fire) : fire(),
      );
    });
  }

  return {
    whenShown: (task) => void (passage ? passage.tasks.push(task) : task()),
    forgetFuture() {
      if (!visitsAhead().length) return;
      const playing = asSaved(app(), variables().haymaker);
      recorder.recording(() => quietly(() => keepWhatIsAhead(app(), playing?.fight?.key ?? playing?.tournament?.key)));
      dropVisitsAhead();
    },
  };
}
