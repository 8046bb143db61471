import type { Dice } from '../../kernel/dice';
import { everyRoll, withDie } from '../../kernel/every-roll';
import type { Seat } from '../../kernel/fighter';
import { remembered } from '../../kernel/memo';
import type { Roll } from '../../kernel/notation';
import type { Attack, AttackRolls, Config, Defense, State, ToHit } from './brawl-types';
import { highestTotal } from './rolls';

/** All of a state that bears on a roll. */
type Positioning = Pick<State, 'position' | 'penalty'>;

/** The first fighter's wall is at the negative end. */
const towardsWall = (seat: Seat): number => (seat ? 1 : -1);

export function stepsToWall(config: Config, { position }: Positioning, seat: Seat): number {
  return config.room - position * towardsWall(seat);
}

export function isCornered(config: Config, state: Positioning, seat: Seat): boolean {
  return stepsToWall(config, state, seat) === 0;
}

/** Where the pair stands once `seat` has gone back by `steps`, stopping at the wall. */
export function positionAfterSteps(config: Config, state: Positioning, seat: Seat, steps: number): number {
  return state.position + towardsWall(seat) * Math.min(steps, stepsToWall(config, state, seat));
}

export const SCORE_TO_HIT = 10;
const TO_HIT_DICE = 3;
const SIDES = 6;

interface ToHitRule {
  defenderRolls: boolean;
  /** `guard` is the defender's dice and bonus. */
  score(attack: number, defenderSkill: number, guard: number): number;
}

export const TO_HIT_RULES: Readonly<Record<ToHit, ToHitRule>> = {
  opposed: { defenderRolls: true, score: (a, s, g) => 10 + a - (s + g) },
  'single-roll': { defenderRolls: false, score: (a, s, g) => a - (s + g) },
  margin: { defenderRolls: true, score: (a, s, g) => a - (s + g) },
  literal: { defenderRolls: true, score: (a, s, g) => a - s + g },
};

function corneredPenalty(config: Config, state: Positioning, seat: Seat): number {
  return config.corneredPenalty && isCornered(config, state, seat) ? config.corneredPenalty : 0;
}

export function attackBonus(config: Config, state: Positioning, seat: Seat, attack: Attack): number {
  return attack.bonus - state.penalty[seat] - corneredPenalty(config, state, seat);
}

export function defenseBonus(config: Config, state: Positioning, seat: Seat, defense: Defense): number {
  return defense.bonus - corneredPenalty(config, state, seat);
}

export function rollToHit(
  config: Config,
  attacker: Seat,
  toAttack: number,
  toDefend: number,
  dice: Dice,
  rolls?: AttackRolls,
): boolean {
  const rule = TO_HIT_RULES[config.toHit];
  const attack = config.fighters[attacker].skill + dice.roll(TO_HIT_DICE, SIDES, rolls?.attackFaces) + toAttack;
  const guard = (rule.defenderRolls ? dice.roll(TO_HIT_DICE, SIDES, rolls?.defenseFaces) : 0) + toDefend;
  const score = rule.score(attack, config.fighters[1 - attacker].skill, guard);
  if (rolls) rolls.score = score;
  return score >= SCORE_TO_HIT;
}

export function chanceToHit(
  config: Config,
  state: Positioning,
  attacker: Seat,
  attack: Attack,
  defense: Defense,
): number {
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

/** It is never below 0, so that a hit cannot heal. */
export function damageDone(config: Config, defender: Seat, defense: Defense, rolled: number): number {
  return Math.max(0, rolled - config.fighters[defender].toughness - defense.soak);
}

/** Visits each total of a roll with its chance. Dice are added one by one, as ten kinds have too many ways to list. */
export function everyTotal(roll: Roll, visit: (total: number, chance: number) => void): void {
  let chances = [1];
  for (const [count, sides] of roll.dice) {
    for (let die = Math.abs(count); die--;) chances = withDie(chances, sides);
  }
  const lowest = highestTotal(roll) - chances.length + 1;
  chances.forEach((chance, above) => visit(lowest + above, chance));
}

/** The chance of each amount of damage from a hit, from 0 up to the defender's whole Health. */
export function damageChances(config: Config, defender: Seat, attack: Attack, defense: Defense): number[] {
  return remembered(config, `damage ${defender} ${attack.id} ${defense.soak}`, () => {
    const chances: number[] = [];
    everyTotal(attack.damage, (total, chance) => {
      const damage = Math.min(config.fighters[defender].health, damageDone(config, defender, defense, total));
      while (chances.length <= damage) chances.push(0);
      chances[damage] += chance;
    });
    return chances;
  });
}
