import type { Dice } from '../../kernel/dice';
import type { Branch, Solvable } from '../../kernel/solvable';
import { damageChances } from './damage';
import { defenseOf } from './maneuvers';
import { usesLeft } from './options';
import { resolve } from './resolve';
import { chanceToHit } from './to-hit';
import type { AnyManeuver, Config, State, View } from './types';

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

/** By seat, the maneuvers that can still be used at some point. */
function usable(config: Config, state: State): AnyManeuver[][] {
  return config.fighters.map(({ attacks, defenses }, seat) =>
    [...attacks, ...defenses]
      .map((id) => config.maneuvers[id])
      .filter((maneuver) => (!maneuver.when || state.facts[maneuver.when]) && usesLeft(state, seat, maneuver) >= 1),
  );
}

function situations(config: Config, state: State): number {
  const maneuvers = usable(config, state);
  const all = maneuvers.flat();
  const moves = all.some((maneuver) => ('push' in maneuver && maneuver.push) || ('step' in maneuver && maneuver.step));
  // A penalty is gone after the next attack, so only the attacker has one, unless somebody has to stand firm.
  const [first, second] = maneuvers.map(
    (own) => new Set([0, ...own.map((maneuver) => ('penalty' in maneuver ? maneuver.penalty : 0))]).size,
  );
  const mayHold = maneuvers.some((own) => own.every(({ kind, uses, supply }) => kind === 'defense' || uses || supply));
  let count = (moves ? 2 * config.room + 1 : 1) * (mayHold ? 2 * first * second : first + second);
  maneuvers.forEach((own, seat) => {
    for (const maneuver of own) if (maneuver.uses) count *= usesLeft(state, seat, maneuver) + 1;
  });
  for (const supply of new Set(all.map((maneuver) => maneuver.supply))) {
    if (supply) count *= Math.floor(state.facts[supply]) + 1;
  }
  return count;
}

export const solvable: Solvable<Config, State, View> = {
  obstacle: (config, state) =>
    usable(config, state).some((own) => own.some(({ kind }) => kind === 'item')) ? 'a fighter can heal' : undefined,
  situations,
  key: situationKey,
  health: (state) => state.health,
  branches,
  recall: (view) => ({ config: view.config, state: view, seat: view.seat ?? 0 }),
};
