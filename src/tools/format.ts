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
