import type { Seat } from '../../kernel/fighter';
import type { Options } from '../../kernel/options';
import type { Outcome } from '../../kernel/fight';
import { isStandoff } from './stalemate';
import { start } from './start';
import type { Config, State } from './types';

export function outcome(_config: Config, { health, conceded, stalemate }: State): Outcome | null {
  if (conceded !== null) return { winner: 1 - conceded, reason: 'surrender' };
  if (!health[0] || !health[1]) return { winner: health[0] ? 0 : health[1] ? 1 : null, reason: 'knockout' };
  return stalemate ? { winner: null, reason: 'stalemate' } : null;
}

export function concede(_config: Config, state: State, seat: Seat): void {
  state.conceded = seat;
}

export function changeHealth(config: Config, { health }: State, seat: Seat, amount: number): void {
  health[seat] = Math.max(0, Math.min(config.fighters[seat].health, health[seat] + amount));
}

export function tally({ health }: State): Record<string, number[]> {
  return { health };
}

export function aftermath(config: Config, state: State): Options[] {
  return config.keepWounds ? config.fighters.map(({ health }, seat) => ({ wounds: health - state.health[seat] })) : [];
}

export function warnings(config: Config): string[] {
  const state = start(config, { roll: () => 1 });
  const fix = 'Lower a toughness or raise a damage roll.';
  if (state.stalemate) return [`Neither fighter can ever hurt the other, so the fight is a draw. ${fix}`];
  return isStandoff(config, state)
    ? [`Each fighter has a defense that stops every attack, so the fight may never end. ${fix}`]
    : [];
}
