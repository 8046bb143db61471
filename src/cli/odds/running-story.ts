import type { FightSetup } from '../../core/fighter';
import { isRecord } from '../../core/json';
import type { Game } from '../../core/match';
import { unknownName } from '../../core/nearest';
import type { Options } from '../../core/options';
import { CliError } from '../cli-error';
import { openStory, type OpenedStory } from '../story/open-story';
import { refuseProblems } from '../story/story';
import type { OddsFlags } from './flags';

type Given = Record<string, unknown>;

/** The part of `setup.haymaker` that the odds need. */
export interface PackApi {
  describe(ids: string[], options?: Given, changes?: Record<string, Given>): FightSetup;
  ask(question: string): number;
  game(setup: FightSetup): Game;
  tools: {
    catalog: Record<string, Game['ruleset']>;
    fighterIds(): string[];
    readFight(raw: string): { ids: string[]; options: Options };
  };
}

interface SugarCube {
  setup: { haymaker?: PackApi };
  Engine: { play(passage: string): void };
  State: { passage: string; variables: Given };
}

export interface RunningStory extends OpenedStory {
  api: PackApi;
}

const DEFINITION_ERROR = /<<(haymaker-)?(fighter|maneuver)>>/;

function setVariable(variables: Given, name: string, typed: string): void {
  const path = name.split('.');
  const last = path.pop() as string;
  const holder = path.reduce((outer, key) => (isRecord(outer[key]) ? outer[key] : (outer[key] = {})), variables);
  try {
    holder[last] = JSON.parse(typed.replace(/^(true|false)$/i, (word) => word.toLowerCase()));
  } catch {
    holder[last] = typed;
  }
}

/** Odds from a story whose definitions did not all run would be wrong with no sign of it. */
function checkErrors({ errors, window }: OpenedStory): void {
  const shown = [...window.document.querySelectorAll('.error')].map((error) => error.textContent ?? '');
  const all = [...new Set([...errors, ...shown])];
  const fatal = all.filter((error) => DEFINITION_ERROR.test(error));
  if (fatal.length) throw new CliError(`${fatal.join('\n')}\nRun "haymaker check" to see the file and line.`);
  for (const error of all) console.error(`Warning: the story has an error. ${error}`);
}

function prepare(story: OpenedStory, { passage, variable = [] }: OddsFlags): PackApi {
  refuseProblems(story.duplicates);
  const { setup, Engine, State } = story.window.SugarCube as SugarCube;
  if (!setup.haymaker) throw new CliError(`The pack did not start in this story. ${story.errors.join(' ')}`.trim());
  const setVariables = (): void => variable.forEach(([name, value]) => setVariable(State.variables, name, value));
  if (passage !== undefined && passage !== State.passage) {
    const names = story.passages.map(({ name }) => name);
    if (!names.includes(passage)) throw new CliError(unknownName('passage', passage, names).message, 2);
    // Before, for the passage to read; and again after, in case it sets them itself.
    setVariables();
    Engine.play(passage);
  }
  setVariables();
  checkErrors(story);
  return setup.haymaker;
}

/** Starts the story, brings it to the point that the flags ask for, and closes it after `use`. */
export async function withStory(flags: OddsFlags, use: (story: RunningStory) => void): Promise<void> {
  const story = await openStory(flags.story);
  try {
    use({ ...story, api: prepare(story, flags) });
  } catch (error) {
    // Whatever the story's own code throws is made in its window, and so is no Error of ours.
    const isStorys = !(error instanceof Error) || error.name === 'Mistake';
    throw isStorys ? new CliError(String((error as Error | null)?.message ?? error)) : error;
  } finally {
    story.close();
  }
}
