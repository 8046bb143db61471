import type { Wording } from '../../../character/wording';
import { OPERATORS, type Tree } from '../../../formula/syntax';
import type { StoryValues } from '../../../kernel/fight';
import { getOwn } from '../../../kernel/json';

/** A formula as a reader is shown it. `isSpelt` has comparisons in words, for the middle of a sentence. */
export function formulaInWords(wording: Wording, story: StoryValues, tree: Tree, isSpelt?: boolean): string {
  if (tree.type === 'number' || tree.type === 'text') return String(tree.value);
  if (tree.type === 'dice') return tree.source;
  if (tree.type === 'name')
    return tree.name === 'damage' ? wording.say('about.the-damage') : wording.term(tree.name, tree.argument);
  if (tree.type === 'story') {
    const value = story[tree.expression];
    return typeof value === 'object' ? '…' : String(value ?? '…');
  }
  const { operator } = tree;
  const parts = tree.parts.map((part) => formulaInWords(wording, story, part, isSpelt));
  const [first, second, third] = parts;
  const sign = getOwn(OPERATORS, operator)?.sign;
  if (sign)
    return `${first} ${(isSpelt && wording.optional(`rules.${SPELT[operator]}`)) || wording.operator(sign)} ${second}`;
  if (operator === 'if') return `(${wording.say('rules.if', { test: first, then: second, otherwise: third })})`;
  const before = { negative: '−', not: wording.operator('not ') }[operator];
  return before ? before + first : `${operator === 'brackets' ? '' : operator}(${parts.join(', ')})`;
}

const SPELT: Readonly<Record<string, string>> = { '<': 'below', '<=': 'at-most', '>': 'above', '>=': 'at-least' };

/** A range from preview.ts, "3–8", as "3 to 8". */
export function rangeInWords(wording: Wording, range: string): string {
  const [least, most] = range.split('–');
  return most ? wording.say('about.range', { least, most }) : least;
}
