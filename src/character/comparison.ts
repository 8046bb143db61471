import type { Tree } from '../formula/syntax';

/** Whether a formula comes to yes or no, and not to a figure. */
export function isComparison(tree: Tree): boolean {
  if (tree.type !== 'call') return false;
  return tree.operator === 'brackets' ? isComparison(tree.parts[0]) : /^([<>=!]=?|and|or|not)$/.test(tree.operator);
}
