import type { Dice } from '../../kernel/dice';
import { everyRoll } from '../../kernel/every-roll';
import type { Seat } from '../../kernel/fighter';
import { remembered } from '../../kernel/memo';
import { isCornered } from './room';
import type { Attack, Config, Defense, State, ToHit, Workings } from './types';

export const SCORE_TO_HIT = 10;
const TO_HIT_DICE = 3;
const SIDES = 6;

interface Reading {
  defenderRolls: boolean;
  /** `guard` is the defender's dice and bonus. */
  score(attack: number, defenderSkill: number, guard: number): number;
}

export const READINGS: Readonly<Record<ToHit, Reading>> = {
  opposed: { defenderRolls: true, score: (a, s, g) => 10 + a - (s + g) },
  'single-roll': { defenderRolls: false, score: (a, s, g) => a - (s + g) },
  margin: { defenderRolls: true, score: (a, s, g) => a - (s + g) },
  literal: { defenderRolls: true, score: (a, s, g) => a - s + g },
};

type Footing = Pick<State, 'position' | 'penalty'>;

function corneredPenalty(config: Config, state: Footing, seat: Seat): number {
  return config.corneredPenalty && isCornered(config, state, seat) ? config.corneredPenalty : 0;
}

export function attackBonus(config: Config, state: Footing, seat: Seat, attack: Attack): number {
  return attack.bonus - state.penalty[seat] - corneredPenalty(config, state, seat);
}

export function defenseBonus(config: Config, state: Footing, seat: Seat, defense: Defense): number {
  return defense.bonus - corneredPenalty(config, state, seat);
}

export function rollToHit(
  config: Config,
  attacker: Seat,
  toAttack: number,
  toDefend: number,
  dice: Dice,
  workings?: Workings,
): boolean {
  const reading = READINGS[config.toHit];
  const attack = config.fighters[attacker].skill + dice.roll(TO_HIT_DICE, SIDES, workings?.attackFaces) + toAttack;
  const guard = (reading.defenderRolls ? dice.roll(TO_HIT_DICE, SIDES, workings?.defenseFaces) : 0) + toDefend;
  const score = reading.score(attack, config.fighters[1 - attacker].skill, guard);
  if (workings) workings.score = score;
  return score >= SCORE_TO_HIT;
}

export function chanceToHit(config: Config, state: Footing, attacker: Seat, attack: Attack, defense: Defense): number {
  const toAttack = attackBonus(config, state, attacker, attack);
  const toDefend = defenseBonus(config, state, 1 - attacker, defense);
  return remembered(config, `hit ${attacker} ${toAttack} ${toDefend}`, () => {
    let total = 0;
    let misses = false;
    everyRoll(
      (dice) => rollToHit(config, attacker, toAttack, toDefend, dice),
      (hit, chance) => (hit ? (total += chance) : (misses = true)),
    );
    // A sum of fractions is never quite 1.
    return misses ? total : 1;
  });
}
