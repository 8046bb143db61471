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

/** So that 0.1 + 0.2 is 0.3, and 49 * (1 / 49) rounds down to 1. */
const EPSILON = 1e-9;

export const roundDown = (value: number): number => Math.floor(value + EPSILON);

interface Operator {
  /** Higher binds tighter. */
  rank: number;
  /** As readers see it. */
  sign: string;
}

export const COMPARISON = 4;

export const OPERATORS: Readonly<Record<string, Operator>> = {
  or: { rank: 1, sign: 'or' },
  and: { rank: 2, sign: 'and' },
  '==': { rank: COMPARISON, sign: 'is' },
  '!=': { rank: COMPARISON, sign: '≠' },
  '<': { rank: COMPARISON, sign: '<' },
  '<=': { rank: COMPARISON, sign: '≤' },
  '>': { rank: COMPARISON, sign: '>' },
  '>=': { rank: COMPARISON, sign: '≥' },
  '+': { rank: 5, sign: '+' },
  '-': { rank: 5, sign: '−' },
  '*': { rank: 6, sign: '×' },
  '/': { rank: 6, sign: '÷' },
  '%': { rank: 6, sign: 'mod' },
};

/** SugarCube's and JavaScript's other ways to write them, and those of a word processor. */
export const SPELLINGS: Readonly<Record<string, string>> = {
  '||': 'or',
  '&&': 'and',
  '===': '==',
  is: '==',
  eq: '==',
  '!==': '!=',
  '≠': '!=',
  isnot: '!=',
  neq: '!=',
  lt: '<',
  lte: '<=',
  '≤': '<=',
  gt: '>',
  gte: '>=',
  '≥': '>=',
  '−': '-',
  '–': '-',
  '×': '*',
  '÷': '/',
};

/** What each operator and function does to two numbers, or to one. Dividing by 0 gives 0, so a fight can go on. */
export const ARITHMETIC: Readonly<Record<string, (first: number, second: number) => number>> = {
  '==': (a, b) => (Math.abs(a - b) < EPSILON ? 1 : 0),
  '!=': (a, b) => (Math.abs(a - b) < EPSILON ? 0 : 1),
  '<': (a, b) => (a < b - EPSILON ? 1 : 0),
  '<=': (a, b) => (a < b + EPSILON ? 1 : 0),
  '>': (a, b) => (a > b + EPSILON ? 1 : 0),
  '>=': (a, b) => (a > b - EPSILON ? 1 : 0),
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (b ? a / b : 0),
  '%': (a, b) => (b ? a % b : 0),
  min: Math.min,
  max: Math.max,
  negative: (a) => -a,
  brackets: (a) => a,
  not: (a) => (a ? 0 : 1),
  abs: Math.abs,
  floor: roundDown,
  ceil: (a) => -roundDown(-a),
};

/** Each function's fewest and most arguments, and an example. */
export const FUNCTIONS: Readonly<Record<string, readonly [least: number, most: number, example: string]>> = {
  if: [3, 3, 'if(critical, 2, 1)'],
  min: [2, 10, 'min(str, 5)'],
  max: [2, 10, 'max(1, str - 2)'],
  abs: [1, 1, 'abs(str)'],
  floor: [1, 1, 'floor(str / 2)'],
  ceil: [1, 1, 'ceil(str / 2)'],
  count: [3, 3, 'count(5, 6, 4)'],
  dice: [2, 2, 'dice(level, 6)'],
};
