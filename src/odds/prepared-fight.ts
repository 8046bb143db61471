import { seededDice, seedStream, type Dice } from '../kernel/dice';
import { everyRoll } from '../kernel/every-roll';
import type { Emit, FightEvent, FightState, StoryValue, StoryValues } from '../kernel/fight';
import type { FightSetup } from '../kernel/fighter';
import { storyValuesFor } from '../kernel/match';
import type { Ruleset } from '../kernel/ruleset';

/** One fight, ready to be played any number of times. */
export interface PreparedFight {
  ruleset: Ruleset;
  config: unknown;
  /** The story's answers to the ruleset's questions, as the fight begins. */
  answers?: Record<string, number>;
  /** The values that the ruleset reads from the story, likewise. */
  story?: StoryValues;
}

export interface Opening {
  state: FightState;
  chance: number;
}

export function prepareFight(
  ruleset: Ruleset,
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

export function startState(
  { ruleset, config, answers, story }: PreparedFight,
  dice: Dice,
  emit?: Emit<FightEvent>,
): FightState {
  const state = ruleset.start(config, dice, emit, story);
  if (answers) ruleset.hear?.(config, state, { ...answers });
  return state;
}

/** For when any one opening will do. */
export function anyStartState(bout: PreparedFight): FightState {
  return startState(bout, seededDice(seedStream(0, 'dice')));
}

/** Every way that a solvable fight can begin. */
export function allStartStates(bout: PreparedFight): Opening[] {
  const openings: Opening[] = [];
  everyRoll(
    (dice) => startState(bout, dice),
    (state, chance) => openings.push({ state, chance }),
  );
  return openings;
}
