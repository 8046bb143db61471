import { Mistake, quote } from '../kernel/mistake';
import { compileTree, type Bindings, type Formula, type Scope } from './compile';
import { parseFormula } from './parse';
import { everyPart, type Tree } from './syntax';

const QUOTED_OR_OWNED = /'[^']*'|"[^"]*"|[$_.][\w$]+/g;

/** Whether text that is no formula could be TwineScript: it has something of the story's, and none of the rules'. */
function mayBeScript<S>(text: string, bindings: Bindings<S>): boolean {
  const words = text.replace(QUOTED_OR_OWNED, ' ').match(/\p{L}[\p{L}\p{N}_-]*(?![\w(])/gu) ?? [];
  if (words.some((word) => bindings.has(word.toLowerCase()))) return false;
  return /[$_]\w|\w\(\)|\p{Ll}\p{Lu}|\b(setup|settings|window|State)\./u.test(text);
}

/** A condition that names nothing of the fight's goes to the story whole, so that any TwineScript works. */
export function compileCondition<S extends Scope>(text: string, bindings: Bindings<S>): Formula<S> {
  const whole = (): Formula<S> => compileTree(text, { type: 'story', expression: text }, bindings, 'test');
  let tree: Tree;
  try {
    tree = parseFormula(text, bindings);
  } catch (error) {
    if (mayBeScript(text, bindings)) return whole();
    throw error;
  }
  const parts = [...everyPart(tree)];
  if (parts.some((part) => part.type === 'dice' || (part.type === 'call' && /^(dice|count)$/.test(part.operator)))) {
    throw new Mistake(`${quote(text)} rolls dice, and a condition cannot. Use chance or weight for luck.`);
  }
  const needsTheRules = (part: Tree): boolean =>
    part.type === 'name' ||
    (part.type === 'call' && /^(if|min|max|abs|floor|ceil)$/.test(part.operator)) ||
    (part.type === 'story' && Boolean(bindings.variable(part.expression)));
  const isAllFromStory = parts.some(({ type }) => type === 'story') && !parts.some(needsTheRules);
  return isAllFromStory ? whole() : compileTree(text, tree, bindings, 'test');
}
