import type { Seat } from '../../kernel/fighter';
import { HOLD } from './maneuvers';
import { oncePerFight } from '../../kernel/memo';
import { isCornered } from './room';
import type { AnyManeuver, Config, State } from './types';

const BOTH: readonly Seat[] = [0, 1];

export function waitingOn(): readonly Seat[] {
  return BOTH;
}

export type Obstacle = 'locked' | 'spent' | 'cornered' | 'unhurt';

/** Infinity for a maneuver that never runs out. */
export function usesLeft(state: State, seat: Seat, { id, uses, supply }: AnyManeuver): number {
  const own = uses === undefined ? Infinity : uses - (state.used[seat][id] ?? 0);
  return supply === undefined ? own : Math.min(own, Math.floor(state.facts[supply] ?? 0));
}

/** Why a maneuver cannot be used now, if it cannot. */
export function obstacleTo(config: Config, state: State, seat: Seat, maneuver: AnyManeuver): Obstacle | null {
  if (maneuver.when !== undefined && !state.facts[maneuver.when]) return 'locked';
  if (usesLeft(state, seat, maneuver) < 1) return 'spent';
  if (maneuver.kind === 'defense' && maneuver.step && isCornered(config, state, seat)) return 'cornered';
  if (maneuver.kind === 'item' && state.health[seat] === config.fighters[seat].health) return 'unhurt';
  return null;
}

/** The ids of a seat's maneuvers for its present role, usable or not. */
export function repertoire(config: Config, state: State, seat: Seat): string[] {
  return seat === state.attacker ? config.fighters[seat].attacks : config.fighters[seat].defenses;
}

function usable(config: Config, state: State, seat: Seat): readonly string[] {
  const ids = repertoire(config, state, seat).filter((id) => !obstacleTo(config, state, seat, config.maneuvers[id]));
  return ids.length ? ids : [HOLD];
}

/** Where nothing can be locked, run out or heal, the options follow from the seat, the role and the wall alone. */
const menusOf = oncePerFight((config: Config): (readonly string[])[] | null =>
  Object.values(config.maneuvers).some(({ kind, when, uses, supply }) => kind === 'item' || when || uses || supply)
    ? null
    : [],
);

export function options(config: Config, state: State, seat: Seat): readonly string[] {
  const menus = menusOf(config);
  if (!menus) return usable(config, state, seat);
  const menu = 4 * seat + 2 * state.attacker + (isCornered(config, state, seat) ? 1 : 0);
  return (menus[menu] ??= usable(config, state, seat));
}
