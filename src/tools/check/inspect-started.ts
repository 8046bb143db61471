import type { Work } from '../../odds/slices';
import { findPack } from '../../twee/pack-markers';
import { findDuplicates, isInit, StoryError, type Passage } from '../../twee/story';
import { mistakeAt, sortFindings, warningAt, withoutErrorPrefix, withoutExplained, type Finding } from '../finding';
import { lookAgain } from '../flavor/second-look';
import { storyIn, type RunningStory, type StoryWindow } from '../story/running-story';
import type { StartedStory, StartLog } from '../story/start-log';
import { checkStrings } from '../strings/check-strings';
import { checkCalls } from './check-calls';
import { checkLayouts } from './check-layouts';
import { inspectStory, type Report } from './inspect-story';

/** The story may not be in a real browser, so such an error may be only that. */
const MISSING_FEATURE = /is not (defined|a function|a constructor)|of null/;

const PACK_FIRST =
  'In Twine, paste the pack at the very top of Story JavaScript. With Tweego, name it first: tweego haymaker.js story.';

const scriptsOf = (passages: Passage[]): Passage[] => passages.filter(({ tags }) => tags.includes('script'));

/** The first use of `setup.haymaker` in a script that runs ahead of a copy of the pack. */
function checkPackOrder(passages: Passage[], started: boolean): Finding[] {
  const scripts = scriptsOf(passages);
  const holder = scripts.findIndex(({ text }) => findPack(text));
  for (const passage of scripts.slice(0, holder + 1)) {
    // An indented use is most likely in a function, which runs later.
    const use = started ? /^setup\.haymaker\./m : /\bsetup\.haymaker\b/;
    const offset = passage.text.slice(0, findPack(passage.text)?.start).search(use);
    if (offset < 0) continue;
    const cause = 'This uses setup.haymaker before the pack has run';
    return started
      ? [warningAt({ passage, offset }, `${cause}, unless "haymaker build" makes the page. ${PACK_FIRST}`)]
      : [mistakeAt({ passage, offset }, `${cause}, so the story has no fights. ${PACK_FIRST}`)];
  }
  return [];
}

/** The errors of the story's own start: its scripts, StoryInit and first passage. */
export function checkStart({ errors, warnings, passages: all }: StartLog, { passages, app }: RunningStory): Finding[] {
  const first = app.host.passageName();
  const hasRun = (passage: Passage): boolean => isInit(passage) || passage.name === first;
  const suspects = [...passages.filter(hasRun), ...passages.filter((passage) => !hasRun(passage))];

  // SugarCube logs each error in markup with its source, indented.
  const located = warnings.flatMap((warning) => {
    const [message, ...lines] = warning.split('\n\t');
    const source = lines.join('\n').replace(/…$/, '');
    const passage = source && suspects.find(({ text }) => text.includes(source));
    return passage ? mistakeAt({ passage, offset: passage.text.indexOf(source) }, withoutErrorPrefix(message)) : [];
  });

  const scripts = scriptsOf(all);
  const others = errors.filter((error) => !located.some(({ message }) => error.includes(message.replace(/\.$/, ''))));
  const unlocated = others.map((error) => {
    const named = all.find(({ name }) => error.includes(`[${name}]`));
    const passage = named ?? scripts[0] ?? suspects[0];
    const where = named || scripts.length < 2 ? '' : ' (this script or a later one)';
    const cause = error.replace(/^Error( \[.*?\])?: /, '').split('\n')[0];
    const message = `As the story starts${where}: ${cause.replace(/\.?$/, '.')}`;
    return (MISSING_FEATURE.test(error) ? warningAt : mistakeAt)({ passage }, message);
  });
  return [...located, ...unlocated].map((finding) => ({ ...finding, mayComeOfMissing: true }));
}

/** Odds from a story whose definitions did not all run would be wrong with no sign of it. */
export function inDefinitions({ app }: RunningStory, errors: readonly Finding[]): Finding[] {
  // SugarCube starts each error with the name of its macro.
  const inDefinition = new RegExp(`<<(haymaker-)?(${Object.keys(app.kinds).join('|')})>>`);
  return errors.filter(({ message }) => inDefinition.test(message));
}

/** The story in a window that `log` tells the start of. If the pack is not running there, it says why. */
export function startedStory(window: StoryWindow, log: StartLog): StartedStory {
  const { passages, errors } = log;
  if (window.SugarCube?.setup.haymaker) return { ...storyIn(window, passages), missing: describeMissing(log) };
  const { file, line } = scriptsOf(passages)[0] ?? passages[0];
  const message = `Haymaker did not start in this story, as a script ahead of it failed. ${errors.join(' ')}`.trim();
  const [misplaced = { file, line, message }] = checkPackOrder(passages, false);
  throw new StoryError([misplaced]);
}

/** What the story had to run without, a sentence each. */
export function describeMissing({ olderSugarCube: older, missingScripts, formatAdvice }: StartLog): string[] {
  const advice = formatAdvice ?? 'Name the newer format.js with --format.';
  return [
    older && `The story asks for SugarCube ${older.wanted}, but ran in ${older.used}. ${advice}`,
    missingScripts.length > 0 && `The story ran without ${missingScripts.join(', ')}, which could not be loaded.`,
  ].filter((line) => typeof line === 'string');
}

/** One warning, in place of all the errors that may be no fault of the story's. */
function missingWarning(log: StartLog, leftOut: number): Finding {
  const { passages, olderSugarCube } = log;
  const [passage = passages[0]] = passages.filter(({ name, tags }) =>
    olderSugarCube ? name === 'StoryData' : tags.includes('script'),
  );
  const [errors, are] = leftOut === 1 ? ['One error', 'is'] : [`${leftOut} errors`, 'are'];
  const tally = leftOut ? [`${errors} that may come only of that ${are} left out.`] : [];
  return warningAt({ passage }, [...describeMissing(log), ...tally].join(' '));
}

/** A fight in the first passage fails with any definition that does, and has nothing of its own to fix. */
function withoutFollowOnErrors({ app }: RunningStory, atStart: Finding[], read: Finding[]): Finding[] {
  const isOf = (macros: readonly string[], { message }: Finding): boolean =>
    macros.includes(/^<<(?:haymaker-)?(\w+)>>/.exec(message)?.[1] ?? '');
  const isFaulty = read.some((finding) => finding.severity === 'mistake' && isOf(Object.keys(app.kinds), finding));
  const fightMacros = ['fight', ...Object.keys(app.macros).filter((name) => app.macros[name].checkFights)];
  return isFaulty ? atStart.filter((finding) => !isOf(fightMacros, finding)) : atStart;
}

/** The report of `inspectStory`, with what only the one who built and started the story can know. */
export function* inspectStarted(window: StoryWindow, log: StartLog): Work<Report> {
  const story = startedStory(window, log);
  // First, as the later checks add errors of their own to the console.
  const atStart = checkStart(log, story);
  const calls = yield* checkCalls(story);
  const found = yield* inspectStory(calls);
  // The test panel does without these three, which every pasted pack would have to carry.
  const problems = [...found.problems, ...checkLayouts(calls), ...checkStrings(calls, log.unusedStrings)];
  const report = { ...found, problems, reads: yield* lookAgain(calls, found.reads) };
  const all = [
    ...findDuplicates(log.passages).map((problem): Finding => ({ ...problem, severity: 'mistake' })),
    ...checkPackOrder(log.passages, true),
    ...report.problems,
    ...withoutExplained(withoutFollowOnErrors(story, atStart, report.problems), report.problems),
  ];
  const certain = all.filter(({ mayComeOfMissing }) => !mayComeOfMissing);
  const kept = story.missing.length ? [missingWarning(log, all.length - certain.length), ...certain] : all;
  return { ...report, problems: sortFindings(kept).map((finding) => ({ ...finding, mayComeOfMissing: undefined })) };
}
