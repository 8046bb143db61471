import type { Seat } from '../../kernel/fighter';
import type { Duellist, PowerId, Rules } from './types';

interface Power {
  /** Multiplies the user's damage and bonus. */
  factor?: number;
  /** Steps the user's die up, or the target's down. */
  raises?: boolean;
  lowers?: boolean;
  allowed?(user: Duellist, target: Duellist): boolean;
  /** Runs at the reveal, before totals and damage. */
  apply?(user: Duellist, target: Duellist, seat: Seat, rules: Rules): void;
}

export const wields = (fighter: Duellist): boolean => fighter.armed && !fighter.disarmedBy.length;

export const POWERS: Record<PowerId, Power> = {
  double: { factor: 2 },
  // Reroll is a phase of the round.
  reroll: {},
  hinder: { lowers: true },
  surge: { raises: true },
  disarm: {
    allowed: (_user, target) => wields(target),
    apply: (_user, target, seat) => target.disarmedBy.push(seat),
  },
  heal: {
    allowed: (user) => user.hp < user.maxHp,
    apply: (user, _target, _seat, rules) => (user.hp = Math.min(user.maxHp, user.hp + rules['heal-hp'])),
  },
};

export const POWER_IDS = Object.keys(POWERS) as PowerId[];

export const factorOf = (powers: readonly PowerId[]): number =>
  powers.reduce((factor, id) => factor * (POWERS[id].factor ?? 1), 1);

/** The die of a fighter who uses the powers `own`, and has the powers `suffered` aimed at them. */
export function sidesOf(rules: Rules, own: readonly PowerId[], suffered: readonly PowerId[]): number {
  const raised = own.some((id) => POWERS[id].raises);
  return rules[raised === suffered.some((id) => POWERS[id].lowers) ? 'die' : raised ? 'surge-die' : 'hinder-die'];
}

export const penaltyOf = (rules: Rules, fighter: Duellist): number =>
  fighter.disarmedBy.length ? rules['disarm-penalty'] : 0;

/** How many powers a fighter can pay for. */
export const budgetOf = (rules: Rules, fighter: Duellist): number => Math.floor(fighter.ep / rules['power-cost']);

/** Asking to see the die costs nothing: Reroll is paid for only once it is used. */
export const paidFor = (powers: readonly PowerId[]): PowerId[] => powers.filter((id) => id !== 'reroll');
