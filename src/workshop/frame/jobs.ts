import { checkCalls, type CheckedCalls } from '../../tools/check-calls';
import type { StartLog } from '../../tools/check-start';
import { inspectStarted, startedStory } from '../../tools/inspect-started';
import { likelyCast, previewPassage } from '../../tools/preview';
import type { InputOf, JobName, Notice, OutputOf } from './protocol';
import { showPassage } from './show-passage';
import { storyWindow } from './story-window';
import { surveyOf } from './survey';
import type { WatchedStart } from './watch-start';
import { judge, weigh } from './weigh';

export type Workers = { [Name in JobName]: (input: InputOf<Name>) => Iterator<unknown, OutputOf<Name>> };

const FORMAT_ADVICE = 'To run it in that one, open its format.js here, or the story as Twine publishes it.';

const atOnce = <Result>(value: Result): Iterator<unknown, Result> => ({ next: () => ({ done: true, value }) });

/** How each job is done, in a story that has started. */
export function createWorkers(start: WatchedStart, tell: (notice: Notice) => void): Workers {
  let surveyed: { log: StartLog; calls: CheckedCalls } | undefined;
  const found = (): NonNullable<typeof surveyed> => {
    if (!surveyed) throw new Error('The story has not been read yet.');
    return surveyed;
  };
  return {
    show: (place) => atOnce(showPassage(place, tell)),
    *survey(source) {
      // Copies, as the checks add errors of their own to the console.
      const [errors, warnings, missingScripts] = [start.errors, start.warnings, start.missingScripts].map((list) => [
        ...list,
      ]);
      const log = { ...source, errors, warnings, missingScripts, formatAdvice: FORMAT_ADVICE };
      surveyed = { log, calls: yield* checkCalls(startedStory(storyWindow(), log)) };
      return surveyOf(surveyed.calls);
    },
    report: () => inspectStarted(storyWindow(), found().log),
    weigh: ({ fight, reader, fights }) => weigh(found().calls.fights[fight], reader, fights),
    judge: (fight) => judge(found().calls.fights[fight]),
    preview({ passage: name, cast: given }) {
      const { calls } = found();
      const passage = calls.declared.flavor.find((each) => each.name === name);
      if (!passage) throw new Error(`There is no flavor passage "${name}".`);
      const cast = given ?? likelyCast(calls, passage);
      if (!cast.actor) throw new Error('Define a fighter in StoryInit, to have someone to read it for.');
      return atOnce({ ...cast, lines: previewPassage(calls, passage, cast).map(({ line, text }) => ({ line, text })) });
    },
  };
}
