import { getOwn } from '../kernel/json';
import type { Formula, Part, Scope } from './compile';
import { droppedAmong } from './dice-term';
import { COMPARISON, OPERATORS, type Tree } from './syntax';

/** A piece of a formula as it was worked out. Whoever prints it has the words for the names. */
export type Term =
  | string
  | { name: string; argument?: string; value: number }
  | { dice: string; faces: number[]; sides: number; dropped?: number[] };

export interface Trace {
  terms: Term[];
  result: number;
}

const figure = (value: number): string => String(Number(value.toFixed(2))).replace('-', '−');

const isComputed = ({ tree }: { tree: Tree }): boolean =>
  tree.type === 'call' ? tree.operator !== 'negative' : tree.type === 'dice';

const isIf = ({ tree }: { tree: Tree }): boolean => tree.type === 'call' && tree.operator === 'if';

function listed(lists: Term[][]): Term[] {
  return lists.flatMap((terms, index) => (index ? [', ', ...terms] : terms));
}

/**
 * `rolled` is whether the scope holds the formula's dice. Without them it is the formula with its names filled in.
 * A part that stands `alone` needs no brackets.
 */
function termsOf<S extends Scope>(part: Part<S>, scope: S, rolled: boolean, alone: boolean = false): Term[] {
  const { tree, parts, slot = -1 } = part;
  const faces = scope.faces?.[slot] ?? [];
  const of = (index: number): Term[] => termsOf(parts[index], scope, rolled);
  switch (tree.type) {
    case 'number':
      return [figure(tree.value)];
    case 'text':
      return [tree.value];
    case 'name':
      return [{ name: tree.name, argument: tree.argument, value: part.run(scope) }];
    case 'dice': {
      const dice = scope.diceTimes > 1 ? `${scope.diceTimes} × ${tree.source}` : tree.source;
      const { term } = tree;
      return [{ dice, faces, sides: term.sides, ...(term.keep && { dropped: droppedAmong(term, faces) }) }];
    }
    case 'story': {
      const value = scope.story[tree.expression];
      if (typeof value !== 'string') return [figure(part.run(scope))];
      return [part.held?.(scope) ? { dice: value, faces, sides: 0 } : value];
    }
  }
  const { operator } = tree;
  const known = (index: number): boolean => rolled || !parts[index].random;
  // What was passed over played no part, and its dice were never rolled.
  if (operator === 'if' && known(0)) {
    const taken = parts[0].run(scope) ? 1 : 2;
    if (alone && !parts[0].random) return termsOf(parts[taken], scope, rolled, true);
    const terms =
      isComputed(parts[taken]) && parts[taken].parts.length && !isIf(parts[taken])
        ? ['(', ...of(taken), ')']
        : of(taken);
    return parts[0].random ? [...terms, ' (', ...(taken > 1 ? ['not '] : []), ...of(0), ')'] : terms;
  }
  if (/^(and|or)$/.test(operator) && known(0) && Boolean(parts[0].run(scope)) === (operator === 'or')) return of(0);
  const sign = getOwn(OPERATORS, operator);
  if (sign) {
    const totalled = (index: number): Term[] =>
      sign.rank === COMPARISON && known(index) && isComputed(parts[index])
        ? [figure(parts[index].run(scope)), ' (', ...of(index), ')']
        : of(index);
    return [...totalled(0), ` ${sign.sign} `, ...totalled(1)];
  }
  if (operator === 'negative') return ['−', ...of(0)];
  if (operator === 'not') return ['not ', ...of(0)];
  if (operator === 'brackets') return ['(', ...of(0), ')'];
  if ((operator === 'dice' || operator === 'count') && parts.every((_, index) => known(index))) {
    const [count, sides, least] = parts.map(({ run }) => Math.floor(run(scope)));
    return [{ dice: `${count * scope.diceTimes}d${sides}${least === undefined ? '' : `≥${least}`}`, faces, sides }];
  }
  return [`${operator}(`, ...listed(parts.map((_, index) => of(index))), ')'];
}

/** Works a formula out, rolling just the dice that `run` would, and keeps how. */
export function runWithTrace<S extends Scope>(formula: Formula<S>, scope: S): Trace {
  const watched: S = { ...scope, kept: scope.kept ?? [], faces: scope.faces ?? [] };
  const result = formula.run(watched);
  return { result, terms: termsOf(formula.root, watched, true, true) };
}

/** The formula before its dice are rolled. */
export const preview = <S extends Scope>(formula: Formula<S>, scope: S): Term[] => termsOf(formula.root, scope, false);
