import type { Outcome } from '../../kernel/fight';
import type { Seat } from '../../kernel/fighter';
import type { Config, DuelistSheet, Duellist, Gain, State } from './stance-types';

export const GAINS: readonly Gain[] = ['hp', 'ep'];

/** HP and EP, full, for a fighter who has taken these levels. */
export function fullPools(
  { rules }: Config,
  sheet: DuelistSheet,
  levels: Duellist['levels'],
): Record<Gain | 'maxHp' | 'maxEp', number> {
  const [hp, ep] = GAINS.map((gain) => sheet[gain] + levels[gain] * rules[`level-${gain}`]);
  return { hp, maxHp: hp, ep, maxEp: ep };
}

/** Posts count as they are fought. Xp waits for the result. */
export function progressOf(config: Config, state: State, seat: Seat): number {
  return config.sheets[seat].progress + (config.levelling === 'posts' ? state.fighters[seat].rounds : 0);
}

/** Levels that `progress` has earned and the fighter has not yet taken. */
export function unspentLevels({ rules, levelling }: Config, { levels }: Duellist, progress: number): number {
  return Math.floor(progress / rules[`level-${levelling}`]) - levels.hp - levels.ep;
}

export function mayLevel(config: Config, state: State, seat: Seat): boolean {
  const fighter = state.fighters[seat];
  return fighter.hp * 2 <= fighter.maxHp && unspentLevels(config, fighter, progressOf(config, state, seat)) > 0;
}

export function standingSeats(fighters: readonly Duellist[]): Seat[] {
  return fighters.map((_, seat) => seat).filter((seat) => !fighters[seat].fell);
}

export function foesOf(fighters: readonly Duellist[], seat: Seat): Seat[] {
  return standingSeats(fighters).filter((foe) => foe !== seat);
}

/** Each place is one more than the number who lasted longer. */
export function placesOf({ fighters }: State): number[] {
  return fighters.map(({ fell }) => 1 + fighters.filter((other) => fell && (!other.fell || other.fell > fell)).length);
}

export function outcome(_config: Config, state: State): Outcome | null {
  const left = standingSeats(state.fighters);
  if (left.length > 1) return null;
  return { winner: left[0] ?? null, reason: state.conceded ? 'surrender' : 'knockout', places: placesOf(state) };
}

/** A fighter's xp or posts once the fight is over. */
export function finalProgress(config: Config, state: State, { winner }: Outcome, seat: Seat): number {
  const places = placesOf(state);
  const last = places[seat] > 1 && places[seat] === Math.max(...places);
  const award = config.rules[winner === seat ? 'win-xp' : last ? 'lose-xp' : 'draw-xp'];
  return progressOf(config, state, seat) + (config.levelling === 'xp' ? award : 0);
}
