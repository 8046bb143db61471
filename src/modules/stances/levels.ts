import type { Seat } from '../../kernel/fighter';
import type { Config, Duellist, Gain, Sheet, State } from './types';

export const GAINS: readonly Gain[] = ['hp', 'ep'];

/** HP and EP, full, for a fighter who has taken these levels. */
export function refilled(
  { rules }: Config,
  sheet: Sheet,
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
