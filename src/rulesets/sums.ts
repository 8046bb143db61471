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
