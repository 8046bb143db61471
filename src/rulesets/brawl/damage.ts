import type { Seat } from '../../core/fighter';
import type { Config, Defense } from './types';

/** A blow never heals. */
export function damageDone(config: Config, defender: Seat, defense: Defense, rolled: number): number {
  return Math.max(0, rolled - config.fighters[defender].toughness - defense.soak);
}
