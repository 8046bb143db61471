/** A run of like dice: `4d6kh3`, `d6!`. */
export interface DiceTerm {
  count: number;
  sides: number;
  /** How many count: the highest if this is above 0, and the lowest if it is below. */
  keep?: number;
  explodes?: boolean;
}

export type Tree =
  | { type: 'number'; value: number }
  | { type: 'text'; value: string }
  | { type: 'dice'; term: DiceTerm; source: string }
  /** One of the rules' own names, in lower case: `target.armor`, or `has` with the argument `poison`. */
  | { type: 'name'; name: string; argument?: string }
  /** TwineScript, which only the story can work out. */
  | { type: 'story'; expression: string }
  /** An operator, a function or a pair of brackets. */
  | { type: 'call'; operator: string; parts: Tree[] };

/** The tree and all that is in it. */
export function* everyPart(tree: Tree): Generator<Tree> {
  yield tree;
  if (tree.type === 'call') for (const part of tree.parts) yield* everyPart(part);
}
