import type { Dice } from '../../core/dice';
import type { Emit } from '../../core/ruleset';
import { oncePerFight } from './remembered';
import { isStalemate } from './stalemate';
import type { Config, Event, State } from './types';

/** Until the story answers, every condition holds and every supply has one left. */
export function start(config: Config, dice: Dice, emit?: Emit<Event>): State {
  const state: State = {
    turns: 0,
    attacker: config.first ?? dice.roll(1, 2) - 1,
    health: config.fighters.map(({ health, wounds }) => Math.max(0, health - wounds)),
    position: 0,
    penalty: [0, 0],
    used: [{}, {}],
    facts: {},
    conceded: null,
    stalemate: false,
  };
  hear(config, state, Object.fromEntries(questions(config).map((question) => [question, 1])));
  emit?.({ type: 'first', attacker: state.attacker, coin: config.first === null });
  return state;
}

export const questions = oncePerFight((config): string[] =>
  Object.values(config.maneuvers).flatMap(({ when, supply }) => [when ?? [], supply ?? []].flat()),
);

export function hear(config: Config, state: State, answers: Record<string, number>): void {
  state.facts = answers;
  state.stalemate = isStalemate(config, state);
}
