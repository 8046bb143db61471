import type { Seat } from '../../kernel/fighter';
import type { Config, State } from './types';

/** The first fighter's wall is at the negative end. */
const wallward = (seat: Seat): number => (seat ? 1 : -1);

export function stepsToWall(config: Config, position: number, seat: Seat): number {
  return config.room - position * wallward(seat);
}

export function isCornered(config: Config, state: Pick<State, 'position'>, seat: Seat): boolean {
  return stepsToWall(config, state.position, seat) === 0;
}

/** Where the pair stands once `seat` has gone back by `steps`, stopping at the wall. */
export function backedUp(config: Config, position: number, seat: Seat, steps: number): number {
  return position + wallward(seat) * Math.min(steps, stepsToWall(config, position, seat));
}
