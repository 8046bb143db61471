import { Mistake, quote } from '../kernel/mistake';
import type { StoryValue, StoryValues } from '../kernel/fight';
import { NO_NAMES, parseFormula } from './parse';
import { everyPart, type Tree } from './syntax';

/** An expression that could not be worked out is a mistake only once the rules need it. */
export function storyValue(story: StoryValues, expression: string): Exclude<StoryValue, { error: string }> {
  const value = story[expression] ?? null;
  if (value === null || typeof value !== 'object' || !('error' in value)) return value;
  throw new Mistake(`${expression} cannot be worked out: ${value.error}. Set it before the fight.`);
}

function diceIn(text: string): Tree | undefined {
  try {
    const tree = parseFormula(text, NO_NAMES);
    return [...everyPart(tree)].some(({ type }) => type === 'story' || type === 'text') ? undefined : tree;
  } catch {
    return undefined;
  }
}

/** A number, or the dice that the story holds as text. */
export function storyFigure(story: StoryValues, expression: string): number | Tree {
  const value = storyValue(story, expression);
  if (typeof value === 'number' || typeof value === 'boolean') return Number(value);
  if (value === null) throw new Mistake(`${expression} is not set. Give it a number before the fight, with <<set>>.`);
  const figure =
    typeof value === 'string' && value.trim() ? (Number.isFinite(+value) ? +value : diceIn(value)) : undefined;
  if (figure !== undefined) return figure;
  const held = typeof value === 'object' && 'other' in value ? value.other : quote(value);
  throw new Mistake(
    `${expression} holds ${held}, which is neither a number nor dice. Set it to one, such as 5 or "2d6".`,
  );
}

/** As `<<if>>` would take it. */
export function isTrue(story: StoryValues, expression: string): boolean {
  const value = storyValue(story, expression);
  return Boolean(value) && !(typeof value === 'object' && value && 'other' in value && value.other === 'NaN');
}
