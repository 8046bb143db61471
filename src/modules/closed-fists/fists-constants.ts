import { LIMITS } from '../../kernel/limits';
import { integer, withDefaults } from '../../kernel/options';

/** The order of a match. Each technique says at which of these stages it has a part. */
export const STAGES = [
  // Before the first round.
  'pick',
  'copy',
  'rattle',
  'learn',
  // A round. Hands are picked at `prepare`, unless someone first does something in the open: then at `hand`.
  'prepare',
  'answer-early',
  'early',
  'hand',
  'answer',
  'forfeit',
  'swap',
  'trade',
  'claim',
  'respond',
  'reveal',
  'scramble',
  'revealed',
  'answer-late',
  'late',
  'modify',
  'compare',
  // The end.
  'last-call',
  'confess',
  'over',
] as const;

export type Stage = (typeof STAGES)[number];

export const SEATS = [0, 1];
export const FACES = [1, 2, 3, 4, 5, 6];
export const SIDES = 6;
/** Also the size of the Pool. Any further round is Sudden Death. */
export const ROUNDS = 3;
export const WINS_NEEDED = 2;

/** The techniques' numbers. */
export const NUMBERS = {
  'bait-dice': integer(1, LIMITS.dice, 2),
  'death-art-face': integer(1, SIDES, 4),
  'juice-bonus': integer(0, LIMITS.stat, 3),
  'bluff-bonus': integer(0, LIMITS.stat, 3),
  'spot-one-in': integer(1, LIMITS.sides, 3),
  'crowd-one-in': integer(1, LIMITS.sides, 6),
};

export type Numbers = Record<keyof typeof NUMBERS, number>;

export const STOCK_NUMBERS = withDefaults(NUMBERS, {}) as Numbers;

export const numbersOf = ({ rules }: { rules?: Numbers }): Numbers => rules ?? STOCK_NUMBERS;
