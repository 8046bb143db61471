/** Never rounds a doubt to a certainty. */
export function percent(chance: number, digits: number = 1): string {
  const least = 10 ** -digits;
  const figure = chance * 100;
  if (chance > 1e-12 && figure < least / 2) return `<${least.toFixed(digits)}%`;
  if (chance < 1 - 1e-12 && figure >= 100 - least / 2) return `>${(100 - least).toFixed(digits)}%`;
  return `${Math.max(0, figure).toFixed(digits)}%`;
}

export const grouped = (value: number, digits: number = 0): string =>
  value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const listed = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

export const counted = (count: number, noun: string): string => `${count || 'no'} ${noun}${count === 1 ? '' : 's'}`;

/** "±0.1%". */
export const marginText = (margin: number): string => `±${percent(margin).replace('<', '')}`;

import type { OptionSpec } from '../kernel/options';

const TAKES: Record<OptionSpec['type'], string> = {
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  text: 'text',
  choice: 'one',
  id: 'an id',
  ids: 'a list of ids',
  dice: 'dice, such as "2d6+1"',
  pronouns: '"you", "she", "he", "they", "it", or five forms',
  passage: 'a passage',
  image: 'an image passage, path or URL',
  variable: 'a story variable, in quotes',
  formula: 'a formula, such as "1d8 + str"',
  list: 'a list, in quotes',
  condition: 'a condition, in quotes',
};

/** What an option takes, as an editor tells the author. */
export function describeOption(spec: OptionSpec): string {
  const range = spec.type === 'integer' || spec.type === 'number' ? ` from ${spec.min} to ${spec.max}` : '';
  const values = spec.values ? ` of ${spec.values.map((value) => `"${value}"`).join(', ')}` : '';
  const usual = Array.isArray(spec.default) ? spec.default.join(' ') : spec.default;
  const fallback = usual === undefined ? '' : `; by default ${JSON.stringify(usual)}`;
  return `${TAKES[spec.type]}${range}${values}${fallback}`;
}
