import type { Dice } from '../../kernel/dice';
import type { Seat } from '../../kernel/fighter';
import { oncePerFight } from '../../kernel/memo';
import { attackBonus, damageDone, defenseBonus, isCornered, rollToHit } from './attack-rolls';
import type { Config, Maneuver, State } from './brawl-types';
import { defenseOf, HOLD } from './maneuvers';
import { highestTotal } from './rolls';

type Obstacle = 'locked' | 'spent' | 'cornered' | 'unhurt';

/** Infinity for a maneuver that never runs out. */
export function usesLeft(state: State, seat: Seat, { id, uses, supply }: Maneuver): number {
  const own = uses === undefined ? Infinity : uses - (state.used[seat][id] ?? 0);
  return supply === undefined ? own : Math.min(own, Math.floor(state.facts[supply] ?? 0));
}

/** Why a maneuver cannot be used now, if it cannot. */
export function whyUnusable(config: Config, state: State, seat: Seat, maneuver: Maneuver): Obstacle | null {
  if (maneuver.when !== undefined && !state.facts[maneuver.when]) return 'locked';
  if (usesLeft(state, seat, maneuver) < 1) return 'spent';
  if (maneuver.kind === 'defense' && maneuver.step && isCornered(config, state, seat)) return 'cornered';
  if (maneuver.kind === 'item' && state.health[seat] === config.fighters[seat].health) return 'unhurt';
  return null;
}

/** The ids of a seat's maneuvers for its present role, usable or not. */
export function maneuversForRole(config: Config, state: State, seat: Seat): string[] {
  return seat === state.attacker ? config.fighters[seat].attacks : config.fighters[seat].defenses;
}

function usable(config: Config, state: State, seat: Seat): readonly string[] {
  const ids = maneuversForRole(config, state, seat).filter(
    (id) => !whyUnusable(config, state, seat, config.maneuvers[id]),
  );
  return ids.length ? ids : [HOLD];
}

/** Where nothing can be locked, run out or heal, the options follow from the seat, the role and the wall alone. */
const optionCacheOf = oncePerFight((config: Config): (readonly string[])[] | null =>
  Object.values(config.maneuvers).some(({ kind, when, uses, supply }) => kind === 'item' || when || uses || supply)
    ? null
    : [],
);

export function options(config: Config, state: State, seat: Seat): readonly string[] {
  const cache = optionCacheOf(config);
  if (!cache) return usable(config, state, seat);
  const slot = 4 * seat + 2 * state.attacker + (isCornered(config, state, seat) ? 1 : 0);
  return (cache[slot] ??= usable(config, state, seat));
}

/** The attacker rolls their best; the defender all ones, or all sixes, which count against them under `literal`. */
function loadedDice(defenderHigh: boolean): Dice {
  let rolls = 0;
  return { roll: (count, sides) => (!rolls++ || defenderHigh ? count * sides : count) };
}

function canHurtFrom(config: Config, state: State, attacker: Seat, only?: string): boolean {
  const defender = 1 - attacker;
  const defenses = only ? [only] : options(config, state, defender);
  return options(config, state, attacker).some((attackId) => {
    const attack = config.maneuvers[attackId];
    if (attack?.kind !== 'attack') return false;
    return defenses.some((defenseId) => {
      const defense = defenseOf(config, defenseId);
      const toAttack = attackBonus(config, state, attacker, attack);
      const toDefend = defenseBonus(config, state, defender, defense);
      return (
        damageDone(config, defender, defense, highestTotal(attack.damage)) > 0 &&
        [false, true].some((high) => rollToHit(config, attacker, toAttack, toDefend, loadedDice(high)))
      );
    });
  });
}

/** Whether any luck, anywhere the pair can get to, lets this fighter do damage with what they have left. */
function canHurt(config: Config, state: State, attacker: Seat): boolean {
  const { attacks, defenses } = config.fighters[attacker];
  const moves = (ids: string[]): boolean =>
    ids.some((id) => {
      const maneuver = config.maneuvers[id];
      return maneuver.kind === 'attack' ? maneuver.push : maneuver.kind === 'defense' && maneuver.step;
    });
  const bestPenalty = Math.min(0, ...defenses.map((id) => defenseOf(config, id).penalty));
  const from = (position: number): boolean =>
    canHurtFrom(config, { ...state, attacker, position, penalty: [bestPenalty, bestPenalty] }, attacker);
  const other = config.fighters[1 - attacker];
  const wall = attacker ? -config.room : config.room;
  return (
    from(state.position) ||
    ((moves(attacks) || moves(other.defenses)) && (from(0) || from(wall))) ||
    ((moves(other.attacks) || moves(defenses)) && from(0))
  );
}

export function isStalemate(config: Config, state: State): boolean {
  return !canHurt(config, state, 0) && !canHurt(config, state, 1);
}

/** Whether each fighter has a defense that never runs out, and that stops all the other's attacks. */
export function isStandoff(config: Config, state: State): boolean {
  return [0, 1].every((attacker) =>
    config.fighters[1 - attacker].defenses.some((id) => {
      const { step, uses, supply } = defenseOf(config, id);
      return !step && uses === undefined && !supply && !canHurtFrom(config, { ...state, attacker }, attacker, id);
    }),
  );
}
