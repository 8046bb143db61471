import type { Seat } from '../../kernel/fighter';
import type { Options } from '../../kernel/options';
import type { Outcome } from '../../kernel/fight';
import { GAINS, progressOf } from './levels';
import { standingSeats } from './options';
import { openRound, takeOut } from './round';
import type { Config, State } from './types';

/** Each place is one more than the number who lasted longer. */
export function placesOf({ fighters }: State): number[] {
  return fighters.map(({ fell }) => 1 + fighters.filter((other) => fell && (!other.fell || other.fell > fell)).length);
}

export function outcome(_config: Config, state: State): Outcome | null {
  const left = standingSeats(state.fighters);
  if (left.length > 1) return null;
  return { winner: left[0] ?? null, reason: state.conceded ? 'surrender' : 'knockout', places: placesOf(state) };
}

export function tally({ fighters }: State): Record<string, number[]> {
  return { health: fighters.map(({ hp }) => hp) };
}

/** A round that was under way is picked and rolled again. It has cost nothing yet. */
export function concede(config: Config, state: State, seat: Seat): void {
  if (state.fighters[seat].fell) return;
  takeOut(state, [seat]);
  state.conceded = standingSeats(state.fighters).length < 2;
  openRound(config, state);
}

/** One who has fallen stays down, as their place is settled. */
export function changeHealth(config: Config, state: State, seat: Seat, amount: number): void {
  const fighter = state.fighters[seat];
  if (fighter.fell) return;
  fighter.hp = Math.max(0, Math.min(fighter.maxHp, fighter.hp + amount));
  if (fighter.hp) return;
  takeOut(state, [seat]);
  openRound(config, state);
}

/** A fighter's xp or posts once the fight is over. */
export function finalProgress(config: Config, state: State, { winner }: Outcome, seat: Seat): number {
  const places = placesOf(state);
  const last = places[seat] > 1 && places[seat] === Math.max(...places);
  const award = config.rules[winner === seat ? 'win-xp' : last ? 'lose-xp' : 'draw-xp'];
  return progressOf(config, state, seat) + (config.levelling === 'xp' ? award : 0);
}

export function aftermath(config: Config, state: State, ending: Outcome): Options[] {
  return config.sheets.map((sheet, seat) => {
    const changes: Options = {};
    // An addition and not a total, as the story may have added some of its own meanwhile.
    const earned = finalProgress(config, state, ending, seat) - sheet.progress;
    if (earned) changes[`add-${config.levelling}`] = earned;
    const { levels } = state.fighters[seat];
    for (const gain of GAINS) if (levels[gain] > sheet.levels[gain]) changes[`${gain}-levels`] = levels[gain];
    return changes;
  });
}
