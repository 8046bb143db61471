import type { Telling } from '../core/ruleset';
import type { Words } from '../core/words';

/** A ruleset's interface words and built-in lines, under the keys by which authors know them. */
export function wordsOf(id: string, labels: Words, lines: Words): Words {
  const under = (prefix: string, words: Words): string[][] =>
    Object.entries(words).map(([key, text]) => [`${prefix}.${key}`, text]);
  return Object.fromEntries([...under(id, labels), ...under(`line.${id}`, lines)]);
}

/** The same telling, but its keys leave out the ruleset's id, and any word may name one of the fight's `numbers`. */
export function ownTelling(id: string, { say, names }: Telling, numbers: Record<string, number>): Telling {
  return { say: (key, values) => say(`${id}.${key}`, values ? { ...numbers, ...values } : numbers), names };
}
