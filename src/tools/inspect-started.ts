import { ALL_KINDS } from '../play/kinds';
import { findDuplicates } from '../twee/find-duplicates';
import { StoryError } from '../twee/story';
import { checkPackOrder, checkStart, type StartLog } from './check-start';
import { sorted, unexplained, warningAt, type Finding } from './finding';
import { inspectStory, type Report } from './inspect-story';
import { storyIn, type RunningStory, type StoryWindow } from './running-story';

/** The story in a window that `log` tells the start of. If the pack is not running there, it says why. */
export function startedStory(window: StoryWindow, { passages, errors }: StartLog): RunningStory {
  if (window.SugarCube?.setup.haymaker) return storyIn(window, passages);
  const { file, line } = passages.find(({ tags }) => tags.includes('script')) ?? passages[0];
  const message = `Haymaker did not start in this story, as a script ahead of it failed. ${errors.join(' ')}`.trim();
  const [misplaced = { file, line, message }] = checkPackOrder(passages, false);
  throw new StoryError([misplaced]);
}

/** What the story had to run without, a sentence each. */
export function lacksOf({ olderSugarCube: older, missingScripts, formatAdvice }: StartLog): string[] {
  const version = older && `The story asks for SugarCube ${older.wanted}, but ran in ${older.used}.`;
  return [
    ...(version ? [`${version} ${formatAdvice ?? 'Name the newer format.js with --format.'}`] : []),
    ...(missingScripts.length
      ? [`The story ran without ${missingScripts.join(', ')}, which could not be loaded.`]
      : []),
  ];
}

/** One warning, in place of all the errors that may be no fault of the story's. */
function lackWarning(log: StartLog, doubtful: Finding[]): Finding {
  const { passages, olderSugarCube } = log;
  const [passage = passages[0]] = passages.filter(({ name, tags }) =>
    olderSugarCube ? name === 'StoryData' : tags.includes('script'),
  );
  const count = doubtful.length === 1 ? 'One error' : `${doubtful.length} errors`;
  const left = doubtful.length
    ? [`${count} that may come only of that ${doubtful.length === 1 ? 'is' : 'are'} left out.`]
    : [];
  return warningAt({ passage }, [...lacksOf(log), ...left].join(' '));
}

/** A fight in the first passage fails with any definition that does, and has nothing of its own to mend. */
function withoutEchoes(atStart: Finding[], read: Finding[]): Finding[] {
  const isOf = (macros: readonly string[], { message }: Finding): boolean =>
    macros.includes(/^<<(?:haymaker-)?(\w+)>>/.exec(message)?.[1] ?? '');
  const isFaulty = read.some((finding) => finding.severity === 'mistake' && isOf(ALL_KINDS, finding));
  return isFaulty ? atStart.filter((finding) => !isOf(['fight', 'tournament'], finding)) : atStart;
}

/** The report of `inspectStory`, with what only the one who built and started the story can know. */
export function* inspectStarted(window: StoryWindow, log: StartLog): Generator<unknown, Report> {
  const story = startedStory(window, log);
  // First, as the later checks add errors of their own to the console.
  const atStart = checkStart(log, story);
  const report = yield* inspectStory(story);
  const all = [
    ...findDuplicates(log.passages).map((problem): Finding => ({ ...problem, severity: 'mistake' })),
    ...checkPackOrder(log.passages, true),
    ...report.problems,
    ...unexplained(withoutEchoes(atStart, report.problems), report.problems),
  ];
  const lacks = lacksOf(log).length > 0;
  const kept = lacks
    ? [
        lackWarning(
          log,
          all.filter(({ doubtful }) => doubtful),
        ),
        ...all.filter(({ doubtful }) => !doubtful),
      ]
    : all;
  return { ...report, problems: sorted(kept).map((finding) => ({ ...finding, doubtful: undefined })) };
}
