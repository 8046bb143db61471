import type { Dice } from '../../kernel/dice';
import type { Branch } from '../../kernel/solvable';
import { damageChances } from './damage';
import { defenseOf } from './maneuvers';
import { resolve } from './resolve';
import { chanceToHit } from './to-hit';
import type { Config, State } from './types';

/** A branch gives its damage as chances, so what `resolve` rolls for it is thrown away. */
const BLANK_DICE: Dice = { roll: () => 0 };
const NO_DAMAGE = [1];

/** What can come of an attack, or of standing firm: the miss, then the hit. */
export function branches(config: Config, state: State, choices: readonly string[]): Branch<State>[] {
  const { attacker, position, penalty, health, used, facts, stalemate } = state;
  const target = 1 - attacker;
  const branch = (hit: boolean, chance: number, damage: readonly number[]): Branch<State> => {
    const next: State = {
      turns: 0,
      attacker,
      health: [...health],
      position,
      penalty: [...penalty],
      used: used.map((counts) => ({ ...counts })),
      facts: { ...facts },
      conceded: null,
      stalemate,
    };
    resolve(config, next, choices, BLANK_DICE, undefined, hit);
    next.health[target] = health[target];
    return { chance, state: next, target, damage };
  };
  const attack = config.maneuvers[choices[attacker]];
  if (attack?.kind !== 'attack') return [branch(false, 1, NO_DAMAGE)];
  const defense = defenseOf(config, choices[target]);
  const chance = chanceToHit(config, state, attacker, attack, defense);
  return [branch(false, 1 - chance, NO_DAMAGE), branch(true, chance, damageChances(config, target, attack, defense))];
}

export function situationKey(config: Config, { attacker, position, penalty, used, facts, stalemate }: State): string {
  let key = `${attacker} ${position} ${penalty[0]} ${penalty[1]} ${stalemate}`;
  for (const id in config.maneuvers) {
    const { uses, when, supply } = config.maneuvers[id];
    if (uses) key += ` ${used[0][id]} ${used[1][id]}`;
    if (when) key += ` ${!facts[when]}`;
    if (supply) key += ` ${facts[supply]}`;
  }
  return key;
}
