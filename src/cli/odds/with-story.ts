import { isRecord } from '../../core/json';
import { unknownName } from '../../core/nearest';
import { typedValue } from '../../inspect/changes';
import { lacksOf, startedStory } from '../../inspect/inspect-started';
import type { RunningStory, StoryWindow } from '../../inspect/running-story';
import { apiOf } from '../../play/api';
import { loadFight } from '../../play/fight/saved-fight';
import { ALL_KINDS } from '../../play/kinds';
import { putBack } from '../../play/story-values';
import { findDuplicates } from '../../twee/find-duplicates';
import { refuseProblems } from '../../twee/story';
import { CliError } from '../cli-error';
import { openStory, type OpenedStory } from '../story/open-story';
import type { OddsFlags } from './flags';

/** A story at the point that the flags ask for. */
export interface PreparedStory extends RunningStory {
  /** What it had to run without, a sentence each. */
  lacks: string[];
}

/** SugarCube starts each error with the name of its macro. */
const DEFINITION_ERROR = new RegExp(`<<(haymaker-)?(${ALL_KINDS.join('|')})>>`);

function setVariable(variables: Record<string, unknown>, name: string, typed: string): void {
  const path = name.split('.');
  const last = path.pop() as string;
  const holder = path.reduce((outer, key) => (isRecord(outer[key]) ? outer[key] : (outer[key] = {})), variables);
  holder[last] = typedValue(typed);
}

/** Odds from a story whose definitions did not all run would be wrong with no sign of it. */
function checkErrors({ errors, window }: OpenedStory, lacks: string[]): void {
  const shown = [...window.document.querySelectorAll('.error')].map((error) => error.textContent ?? '');
  const all = [...new Set([...errors, ...shown])];
  const fatal = all.filter((error) => DEFINITION_ERROR.test(error));
  if (fatal.length) throw new CliError(`${fatal.join('\n')}\nRun "haymaker check" to see the file and line.`);
  // The figures carry one warning for all that may come of what the story lacked.
  if (!lacks.length) for (const error of all) console.error(`Warning: the story has an error. ${error}`);
}

function prepare(
  opened: OpenedStory,
  { passage: passages = [], variable = [] }: OddsFlags,
  lacks: string[],
): PreparedStory {
  refuseProblems(findDuplicates(opened.passages));
  const window: StoryWindow = opened.window;
  const story = startedStory(window, opened);
  const { host } = story.app;
  const setVariables = (): void => variable.forEach(([name, value]) => setVariable(host.variables(), name, value));
  const names = opened.passages.map(({ name }) => name);
  const stray = passages.find((name) => !names.includes(name));
  if (stray !== undefined) throw new CliError(unknownName('passage', stray, names).message, 2);
  // A fight that has begun may already have struck at a variable.
  const undoBlows = (): void => putBack(story.app, loadFight(story.app)?.written);
  const [passage] = passages;
  undoBlows();
  if (passage !== undefined && passage !== host.passageName()) {
    // Before, for the passage to read; and again after, in case it sets them itself.
    setVariables();
    apiOf(story.app).abandon();
    window.SugarCube?.Engine.play(passage);
    undoBlows();
  }
  setVariables();
  checkErrors(opened, lacks);
  return { ...story, lacks };
}

/** Starts the story, brings it to the point that the flags ask for, and closes it after `use`. */
export async function withStory(flags: OddsFlags, use: (story: PreparedStory) => void): Promise<void> {
  const opened = await openStory(flags.story ?? 'story', flags);
  const lacks = lacksOf(opened);
  try {
    use(prepare(opened, flags, lacks));
  } catch (error) {
    // Whatever the story's own code throws is made in its window, and so is no Error of ours.
    const isStorys = !(error instanceof Error) || error.name === 'Mistake' || error instanceof CliError;
    if (!isStorys) throw error;
    const message = [String((error as Error | null)?.message ?? error), ...lacks].join('\n');
    throw new CliError(message, error instanceof CliError ? error.exitStatus : 1);
  } finally {
    opened.close();
  }
}
