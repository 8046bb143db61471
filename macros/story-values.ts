/** The story's side of a maneuver's `when` and `supply`. */
import { LIMITS } from '../src/core/limits';
import type { Exchange } from '../src/core/match';
import { Mistake, messageOf, quote } from '../src/core/mistake';
import { evaluate, setVariable } from './host';

/** Answers are saved, and JSON has no Infinity, so an endless supply is always this many. */
const ENDLESS = LIMITS.stat;

function valueOf(question: string): unknown {
  try {
    return evaluate(question);
  } catch (error) {
    throw new Mistake(`A maneuver depends on ${quote(question)}, which cannot be worked out: ${messageOf(error)}.`);
  }
}

/** The value as a number. A variable that is not set yet counts as 0. */
export function ask(question: string): number {
  const value = valueOf(question);
  const number = Number(value) || Number(Boolean(value));
  return Number.isFinite(number) ? number : Math.sign(number) * ENDLESS;
}

/** Counts down each supply that these exchanges used. */
export function spendSupplies(exchanges: readonly Exchange[]): void {
  for (const { spends } of exchanges.flatMap(({ events }) => events)) {
    if (!spends) continue;
    const held = valueOf(spends);
    // Counting down a list of things would put a number in its place.
    if (typeof held === 'object' || Number.isNaN(Number(held))) {
      throw new Mistake(`The supply ${spends} must hold a number, not ${quote(held)}. For an inventory, use when.`);
    }
    setVariable(spends, held === true ? false : Number(held) - 1);
  }
}
