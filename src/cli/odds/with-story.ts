import { isRecord } from '../../kernel/json';
import { factsOf, messageOf } from '../../kernel/mistake';
import { unknownName } from '../../kernel/unknown-name';
import { apiOf } from '../../play/api';
import { loadFight } from '../../play/fight/saved-fight';
import { undoWrites } from '../../play/story-values';
import { locateFailures, readFights } from '../../tools/check/check-calls';
import { checkStart, describeMissing, inDefinitions, startedStory } from '../../tools/check/inspect-started';
import { sortFindings, type Finding } from '../../tools/finding';
import { typedValue } from '../../tools/odds/changes';
import { findCalls } from '../../tools/story/find-calls';
import type { RunningStory, StoryWindow } from '../../tools/story/running-story';
import type { StartedStory, StartLog } from '../../tools/story/start-log';
import { findDuplicates, formatWarning, refuseProblems, StoryError } from '../../twee/story';
import { CliError, wrongCall } from '../cli-error';
import { openStory, type OpenedStory } from '../story/open-story';
import { withProgress } from '../terminal';
import type { OddsFlags } from './flags';

function setVariable(variables: Record<string, unknown>, name: string, typed: string): void {
  const [last, ...outer] = name.split('.').reverse();
  const holder = outer.reduceRight(
    (object, key) => (isRecord(object[key]) ? object[key] : (object[key] = {})),
    variables,
  );
  holder[last] = typedValue(typed);
}

const mistakesIn = (story: RunningStory): Finding[] => readFights(story, withProgress()).mistakes;

/** Runs `work`. If it fails on a mistake in the story's macros, the failure gets that file and line. */
async function locatingMistakes(story: RunningStory, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    const facts = factsOf(error);
    if (!facts) throw error;
    const calls = findCalls(story);
    const { definition } = facts;
    const call = definition && calls.find(({ kind, id }) => kind === definition.kind && id === definition.id);
    const isSame = ({ message }: Finding): boolean => message.endsWith(`>>: ${messageOf(error)}`);
    refuseProblems(
      call ? locateFailures([{ call, error }], calls, new Set(), story) : mistakesIn(story).filter(isSame),
    );
    throw error;
  }
}

function checkErrors(opened: StartLog, story: StartedStory): void {
  const errors = sortFindings(checkStart(opened, story));
  const fatal = inDefinitions(story, errors);
  if (fatal.length) {
    // SugarCube gives only the line on which the macro starts.
    const read = mistakesIn(story).filter((mistake) => fatal.some(({ message }) => message === mistake.message));
    refuseProblems(
      sortFindings([...read, ...fatal.filter((error) => !read.some(({ message }) => message === error.message))]),
    );
  }
  // The figures carry one warning for all that may come of what the story lacked.
  if (!story.missing.length) for (const error of errors) console.error(formatWarning(error));
}

/** `checkPassage` tells of the errors in the passage that was played. They are no matter where real readers came to it. */
type UseStory = (story: StartedStory, checkPassage: () => void) => Promise<void>;

/** So that no variable changes while the command waits for a playtest. */
function stopTimers({ window }: OpenedStory): void {
  for (let id = window.setTimeout(() => undefined); id > 0; id--) window.clearTimeout(id);
}

function prepare(opened: OpenedStory, { passage: passages = [], variable = [] }: OddsFlags): Parameters<UseStory> {
  refuseProblems(findDuplicates(opened.passages));
  const window: StoryWindow = opened.window;
  const story = startedStory(window, opened);
  const { host } = story.app;
  const setVariables = (): void => variable.forEach(([name, value]) => setVariable(host.variables(), name, value));
  const names = opened.passages.map(({ name }) => name);
  const stray = passages.find((name) => !names.includes(name));
  if (stray !== undefined) throw wrongCall(unknownName('passage', stray, names).message);
  // A fight that has begun may already have changed a variable.
  const undoFightWrites = (): void => undoWrites(story.app, loadFight(story.app)?.written);
  const [passage] = passages;
  undoFightWrites();
  const atStart = { ...opened, errors: opened.errors.splice(0), warnings: opened.warnings.splice(0) };
  if (passage !== undefined && passage !== host.passageName()) {
    // Before, for the passage to read; and again after, in case it sets them itself.
    setVariables();
    apiOf(story.app).abandon();
    window.SugarCube?.Engine.play(passage);
    undoFightWrites();
  }
  setVariables();
  stopTimers(opened);
  checkErrors(atStart, story);
  return [story, () => checkErrors(opened, story)];
}

/** Starts the story, brings it to the point that the flags ask for, and closes it after `use`. */
export async function withStory(flags: OddsFlags, use: UseStory): Promise<void> {
  const opened = await openStory(flags.story ?? 'story', flags);
  try {
    const [story, checkPassage] = prepare(opened, flags);
    await locatingMistakes(story, () => use(story, checkPassage));
  } catch (error) {
    // Whatever the story's own code throws is made in its window, and so is no Error of ours.
    const isStorys =
      !(error instanceof Error) || error.name === 'Mistake' || error instanceof CliError || error instanceof StoryError;
    if (!isStorys) throw error;
    const message = [messageOf(error), ...describeMissing(opened)].join('\n');
    throw new CliError(message, error instanceof CliError ? error.exitStatus : 1);
  } finally {
    opened.close();
  }
}
