import type { Telling } from './screen';

/** The same telling, but its keys leave out the ruleset's id, and any word may name one of the fight's `numbers`. */
export function ownTelling(id: string, { say, names }: Telling, numbers: Record<string, number>): Telling {
  return { say: (key, values) => say(`${id}.${key}`, values ? { ...numbers, ...values } : numbers), names };
}

/** One part of a total that "Show the dice" prints. */
export interface Term {
  name: string;
  value: number;
}

/** " + Punch 1 − Off balance 2": what follows the first term of a sum. A term of 0 is left out. */
export function addedTerms(terms: Term[]): string {
  return terms
    .filter(({ value }) => value)
    .map(({ name, value }) => ` ${value < 0 ? '−' : '+'} ${name} ${Math.abs(value)}`)
    .join('');
}

export const withMinus = (total: number): string => String(total).replace('-', '−');
