/** What the pack does as the story moves from passage to passage. */
import { isRecord } from '../../kernel/json';
import { messageOf } from '../../kernel/mistake';
import type { App } from '../../play/app';
import { noteLeaving } from '../../play/fight/pauses';
import type { Host } from '../../play/host';
import { dropFinished } from '../../play/saving/compact';
import { asSaved } from '../../play/saving/saved';
import { beforeMacro } from '../globals/markup';
import { hasPassage } from '../globals/passages';
import { beforePassageRuns, on } from '../globals/runtime';
import { dropVisitsAhead, variables, visitsAhead } from '../globals/state';
import { createRecorder, type Recorder } from './recorder';
import { keepWhatIsAhead, migrateLoadedSaves, tidyHistory } from './tidy';
import { unwatchedTimeout } from './timers';
import { createHistoryWriter } from './writer';

/** Longer than a `<<goto>>` inside `<<done>>` takes to say so. */
const REDIRECT_MS = 60;

export interface Follower extends Recorder, Pick<Host, 'forgetFuture' | 'countOnPage'> {
  /** Runs `task` once the passage is on the page with the reader's variables, unless it leads straight on. */
  whenShown(task: () => void): void;
}

/** Housekeeping must never stop the story. Whatever is wrong with a save is shown when a fight comes to need it. */
function warningOnError(work: () => void): void {
  try {
    work();
  } catch (error) {
    console.warn(`Haymaker could not tidy the history: ${messageOf(error)}`);
  }
}

/** `app` is a function, since the application is made after its host. */
export function followPassages(app: () => App): Follower {
  /** Undefined unless a passage is being run, or is waiting to see whether it leads on. */
  let passage: { tasks: (() => void)[]; leaves?: boolean; mayLeave?: boolean } | undefined;
  let shownVariables: object | undefined;
  let counts = new Map<string, number>();

  function forgetFuture(): void {
    if (!visitsAhead().length) return;
    const playing = asSaved(app(), variables().haymaker);
    warningOnError(() => keepWhatIsAhead(app(), playing?.fight?.key ?? playing?.tournament?.key));
    dropVisitsAhead();
  }

  const recorder = createRecorder({ changed: createHistoryWriter(app), branched: forgetFuture });
  const show = (task: () => void): void => recorder.whenSettled(() => recorder.keeping(task));
  migrateLoadedSaves(app);

  on(':passageinit', () => {
    const isOwnWay = recorder.leave();
    warningOnError(() => tidyHistory(app()));
    // After Back or a load, the variables have changed already. At a link, they have not.
    if (variables() === shownVariables) {
      warningOnError(() => keepWhatIsAhead(app()));
      for (const module of app().modules) warningOnError(() => module.leavesPassage?.(app(), isOwnWay));
    }
    warningOnError(() => noteLeaving(app(), isOwnWay));
    passage = { tasks: [] };
    counts = new Map();
  });

  beforePassageRuns(() => {
    shownVariables = variables();
    recorder.begin();
  });

  on(':passagedisplay', () => {
    const running = passage;
    const showAll = (): void => {
      if (passage !== running || !running || running.leaves) return;
      passage = undefined;
      running.tasks.forEach(show);
    };
    recorder.settle((isNewVisit) => {
      if (isNewVisit) dropFinished(app());
      if (running?.mayLeave) unwatchedTimeout(showAll, REDIRECT_MS);
      else showAll();
    });
  });

  // SugarCube runs the rest of a passage after <<goto>>, but the reader never sees it.
  beforeMacro('goto', ({ args: [target] }) => {
    if (!hasPassage(String(isRecord(target) ? target.link : target))) return;
    recorder.expectLeaving();
    if (passage) passage.leaves = true;
  });

  for (const name of ['done', 'timed']) {
    beforeMacro(name, ({ args: [delay], payload }) => {
      const isAtOnce = name === 'done' || !parseFloat(String(delay));
      if (passage) passage.mayLeave ||= isAtOnce && /<<goto\s/.test(payload?.[0].contents ?? '');
    });
  }

  return {
    ...recorder,
    forgetFuture,
    whenShown: (task) => void (passage ? passage.tasks.push(task) : show(task)),
    countOnPage(name) {
      const count = counts.get(name) ?? 0;
      counts.set(name, count + 1);
      return count;
    },
  };
}
