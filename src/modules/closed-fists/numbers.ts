import { LIMITS } from '../../kernel/limits';
import { integer } from '../../kernel/options';
import { SIDES } from './stages';

/** The techniques' numbers. */
export const NUMBERS = {
  'bait-dice': integer(1, LIMITS.dice, 2),
  'death-art-face': integer(1, SIDES, 4),
  'juice-bonus': integer(0, LIMITS.stat, 3),
  'bluff-bonus': integer(0, LIMITS.stat, 3),
  'spot-one-in': integer(1, LIMITS.sides, 3),
  'crowd-one-in': integer(1, LIMITS.sides, 6),
};
