import { Mistake, quote } from './mistake';
import { unknownName } from './nearest';

/** By option, the words that authors reach for in its place, which no likeness of spelling would find. */
const OTHER_WORDS: Record<string, string> = {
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
  const meant = Object.keys(OTHER_WORDS).find(
    (keyword) => keywords.includes(keyword) && OTHER_WORDS[keyword].split(' ').includes(word),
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
