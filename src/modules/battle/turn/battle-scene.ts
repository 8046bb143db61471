/** A fight's part in what happens to its characters. */
import { isRemaining, isStanding } from '../../../character/character';
import type { Dice } from '../../../kernel/dice';
import type { Emit } from '../../../kernel/fight';
import type { Seat } from '../../../kernel/fighter';
import type { BattleEvent } from '../events';
import type { Battle, Rulebook } from '../rulebook';
import type { Battler, State } from '../types';

/** A side with nobody standing has lost, unless the same blow leaves nobody on the other. Those who wait to step in count. */
export function endIfDecided(state: State, reason: string = 'knockout'): void {
  if (state.ending?.settled) return;
  let sides = 0;
  for (const fighter of state.fighters) if (isRemaining(fighter)) sides |= 1 << fighter.side;
  if (state.ending ? !sides : sides !== 3) state.ending = { side: sides ? sides - 1 : null, reason, settled: false };
}

/** The first foe who is standing, as someone for a line to be about. */
export function anyFoeOf({ fighters }: State, seat: Seat): Seat {
  const isFoe = ({ side }: Battler): boolean => side !== fighters[seat].side;
  const standing = fighters.findIndex((fighter) => isFoe(fighter) && isStanding(fighter));
  return standing < 0 ? Math.max(0, fighters.findIndex(isFoe)) : standing;
}

export const isTheirTurn = (state: State, seat: Seat): boolean => state.opened && state.queue[0] === seat;

export class BattleScene implements Battle {
  constructor(
    readonly book: Rulebook,
    readonly state: State,
    readonly dice: Dice,
    readonly emit: Emit<BattleEvent> = undefined,
  ) {}

  absorb(seat: Seat, damage: number): number {
    let left = damage;
    for (const counter of this.state.fighters[seat].counters)
      left = this.book.counters[counter.effect].absorb?.(this, seat, counter, left) ?? left;
    return left;
  }

  isActing(seat: Seat): boolean {
    return Boolean(this.state.action) && isTheirTurn(this.state, seat);
  }

  /** A status that a maneuver gives its user again does not end with that maneuver. */
  onGain(seat: Seat, status: string): void {
    const { action, queue } = this.state;
    if (action && queue[0] === seat) action.lapsing = action.lapsing.filter((id) => id !== status);
  }

  onFall(seat: Seat): void {
    const fighter = this.state.fighters[seat];
    fighter.windup = null;
    fighter.streak = 0;
    endIfDecided(this.state);
  }
}
