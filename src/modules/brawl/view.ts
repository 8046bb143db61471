import type { Seat } from '../../kernel/fighter';
import type { Config, State, View } from './types';

export function view(config: Config, state: State, seat: Seat | null): View {
  const { turns, attacker, health, position, penalty, used, facts, conceded, stalemate } = state;
  return { seat, config, turns, attacker, health, position, penalty, used, facts, conceded, stalemate };
}
