import type { Dice } from '../../kernel/dice';
import type { Seat } from '../../kernel/fighter';
import { oncePerFight } from '../../kernel/memo';
import type { Emit } from '../../kernel/fight';
import { isStalemate } from './stalemate';
import type { Config, Event, State } from './types';

/** Until the story answers, every condition holds and every supply has one left. */
const hopefulAnswers = oncePerFight((config: Config) =>
  Object.fromEntries(questions(config).map((question) => [question, 1])),
);

const opensInStalemate = oncePerFight((config: Config) => isStalemate(config, opening(config, 0)));

function opening(config: Config, attacker: Seat): State {
  return {
    turns: 0,
    attacker,
    health: config.fighters.map(({ health, wounds }) => Math.max(0, health - wounds)),
    position: 0,
    penalty: [0, 0],
    used: [{}, {}],
    facts: { ...hopefulAnswers(config) },
    conceded: null,
    stalemate: false,
  };
}

export function start(config: Config, dice: Dice, emit?: Emit<Event>): State {
  const state = opening(config, config.first ?? dice.roll(1, 2) - 1);
  state.stalemate = opensInStalemate(config);
  emit?.({ type: 'first', attacker: state.attacker, coin: config.first === null });
  return state;
}

export const questions = oncePerFight((config: Config): string[] =>
  Object.values(config.maneuvers).flatMap(({ when, supply }) => [when ?? [], supply ?? []].flat()),
);

export function hear(config: Config, state: State, answers: Record<string, number>): void {
  state.facts = answers;
  state.stalemate = isStalemate(config, state);
}
