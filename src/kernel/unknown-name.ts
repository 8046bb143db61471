import { Mistake, quote } from './mistake';

const LONGEST_COMPARED = 60;

/** Edits between two words, ignoring case. Swapping two neighbours counts as one. */
export function editDistance(first: string, second: string): number {
  const [a, b] = [first, second].map((word) => word.slice(0, LONGEST_COMPARED).toLowerCase());
  const rows: number[][] = [];
  for (let i = 0; i <= a.length; i++) {
    const row = (rows[i] = [i]);
    for (let j = 1; j <= b.length; j++) {
      row[j] = i ? Math.min(rows[i - 1][j] + 1, row[j - 1] + 1, rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1])) : j;
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
      }
    }
  }
  return rows[a.length][b.length];
}

/** The known name closest to `typed`, if one lies within `reach` edits. */
export function nearest(typed: string, known: Iterable<string>, reach: number = Infinity): string | undefined {
  let best: string | undefined;
  let least = reach + 1;
  const lengthOf = (word: string): number => Math.min(word.length, LONGEST_COMPARED);
  for (const name of known) {
    // Each letter more or fewer is an edit.
    if (Math.abs(lengthOf(name) - lengthOf(typed)) >= least) continue;
    const distance = editDistance(typed, name);
    if (distance < least) [best, least] = [name, distance];
  }
  return best;
}

/** "There is no fighter "dina". Did you mean "dinah"?" */
export function unknownName(kind: string, typed: string, known: Iterable<string>, fix: string = ''): Mistake {
  const guess = nearest(typed, known);
  const isSlip = guess !== undefined && editDistance(typed, guess) <= Math.max(2, typed.length / 2);
  const advice = guess === undefined ? '' : isSlip ? ` Did you mean "${guess}"?` : ` The nearest is "${guess}".`;
  return new Mistake(`There is no ${kind} ${quote(typed)}.${advice} ${fix}`.trim(), {
    code: 'unknown-name',
    kind,
    typed,
    nearest: guess,
    isSlip,
  });
}

/** By option, the words that authors reach for in its place, which no likeness of spelling would find. */
const SYNONYMS: Record<string, string> = {
  attacks: 'maneuvers maneuver manoeuvres moves actions abilities skills spells',
  has: 'gear equipment items status statuses wears',
  grants: 'maneuvers maneuver attacks',
  inflicts: 'status statuses applies',
  drops: 'loot reward rewards',
  portrait: 'image picture avatar',
  tactics: 'ai strategy',
  about: 'description',
  turns: 'duration rounds',
  rules: 'ruleset',
  win: 'victory',
  lose: 'defeat',
  pass: 'success',
  fail: 'failure',
};

/** It names one of `keywords` only if that is likely to be what was meant. */
export function unknownOption(typed: string, keywords: readonly string[], fix: string = ''): Mistake {
  const word = typed.toLowerCase();
  const meant = Object.keys(SYNONYMS).find(
    (keyword) => keywords.includes(keyword) && SYNONYMS[keyword].split(' ').includes(word),
  );
  const { facts } = unknownName('option', typed, keywords);
  const guess = meant ?? (facts.code === 'unknown-name' && facts.isSlip ? facts.nearest : undefined);
  const advice =
    [guess && `Did you mean "${guess}"?`, fix].filter(Boolean).join(' ') || 'Remove it, or look it up in the manual.';
  return new Mistake(`There is no option ${quote(typed)}. ${advice}`, {
    code: 'unknown-name',
    kind: 'option',
    typed,
    nearest: guess,
    isSlip: Boolean(guess),
  });
}
