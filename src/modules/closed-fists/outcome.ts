import type { Seat } from '../../kernel/fighter';
import type { Outcome } from '../../kernel/fight';
import { favoured } from './round';
import { ROUNDS } from './stages';
import type { Config, Play, State } from './types';

export function endMatch({ state, emit }: Play): void {
  const [first, second] = state.sides;
  state.stage = 'over';
  if (first.caught || second.caught) {
    state.outcome = { winner: favoured(Number(!first.caught) - Number(!second.caught)), reason: 'called-out' };
    state.sides.forEach(({ caught }, seat) => caught && emit?.({ type: caught, seat }));
  } else if (!state.outcome) {
    const winner = Number(second.wins > first.wins);
    state.outcome = { winner, reason: state.turns > ROUNDS ? 'sudden-death' : 'rounds' };
    emit?.({ type: 'victory', seat: winner });
  }
  state.sides.forEach(({ cheated }, seat) => cheated && emit?.({ type: 'confession', seat, ...cheated }));
}

export function outcome(_config: Config, state: State): Outcome | null {
  return state.stage === 'over' ? state.outcome : null;
}

export function tally(state: State): Record<string, number[]> {
  return { rounds: state.sides.map((side) => side.wins) };
}

/** A cheat still owes a confession, which takes one more `resolve`, with nobody waited on. */
export function concede(_config: Config, state: State, seat: Seat): void {
  state.outcome = { winner: 1 - seat, reason: 'surrender' };
  state.stage = state.sides.some((side) => side.cheated) ? 'confess' : 'over';
}
