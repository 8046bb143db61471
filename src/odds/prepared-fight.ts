import { seededDice, seedStream, type Dice } from '../kernel/dice';
import { everyRoll } from '../kernel/every-roll';
import type { Emit, FightEvent, FightState, StoryValue, StoryValues } from '../kernel/fight';
import type { FightSetup, Seat } from '../kernel/fighter';
import { storyValuesFor } from '../kernel/match';
import { Mistake } from '../kernel/mistake';
import type { Rules, StoryLink } from '../kernel/ruleset';
import type { AnyTactics } from '../kernel/tactics';

/** All that the odds need of a ruleset: its rules, and how it takes values from the story. */
export type OddsRules = Rules & Pick<StoryLink, 'questions' | 'hear' | 'reads'>;

/** One fight, ready to be played any number of times. */
export interface PreparedFight {
  ruleset: OddsRules;
  config: unknown;
  /** The story's answers to the ruleset's questions, as the fight begins. */
  answers?: Record<string, number>;
  /** The values that the ruleset reads from the story, likewise. */
  story?: StoryValues;
}

export function prepareFight(
  ruleset: OddsRules,
  setup: FightSetup,
  ask?: (question: string) => number,
  read?: (expression: string) => StoryValue,
): PreparedFight {
  const config = ruleset.configure(setup);
  const questions = ruleset.questions?.(config);
  const answers =
    ask && questions?.length ? Object.fromEntries(questions.map((question) => [question, ask(question)])) : undefined;
  return { ruleset, config, answers, story: read && storyValuesFor(ruleset, config, read) };
}

export function startState(fight: PreparedFight, dice: Dice, emit?: Emit<FightEvent>): FightState {
  const { ruleset, config, answers, story } = fight;
  const state = ruleset.start(config, dice, emit, story);
  if (answers) ruleset.hear?.(config, state, { ...answers });
  return state;
}

export const anyStartState = (fight: PreparedFight): FightState => startState(fight, seededDice(seedStream(0, 'dice')));

/** Every way that a solvable fight can begin. */
export function allStartStates(fight: PreparedFight): { state: FightState; chance: number }[] {
  const starts: ReturnType<typeof allStartStates> = [];
  everyRoll(
    (dice) => startState(fight, dice),
    (state, chance) => starts.push({ state, chance }),
  );
  return starts;
}

export function checkedWeights(weights: ArrayLike<number>, options: readonly string[]): ArrayLike<number> {
  if (weights?.length !== options.length) throw new Mistake('Tactics must return one weight for each option.');
  return weights;
}

/** The chance of each option, under tactics that have learnt nothing yet. */
export function optionChances(
  { ruleset, config }: PreparedFight,
  state: FightState,
  seat: Seat,
  tactics: AnyTactics,
  options: readonly string[],
): number[] {
  const weights = checkedWeights(tactics.weigh(ruleset.view(config, state, seat), options, null), options);
  const total = options.reduce((sum, _, option) => sum + weights[option], 0);
  // With no weight anywhere, play takes the first option.
  return options.map((_, option) => (total > 0 ? weights[option] / total : Number(!option)));
}
