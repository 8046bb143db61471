import type { Dice } from '../kernel/dice';
import type { StoryValues } from '../kernel/fight';
import { getOwn } from '../kernel/json';
import { LIMITS } from '../kernel/limits';
import { Mistake, quote } from '../kernel/mistake';
import type { Distribution } from './dice-chances';
import { rollTerm, clampedTerm } from './dice-term';
import { TrieMemo } from './trie-memo';
import { parseFormula, type Names } from './parse';
import { isTrue, storyFigure, storyValue } from './story-values';
import { ARITHMETIC, COMPARISON, OPERATORS, roundDown, type DiceTerm, type Tree } from './syntax';

/** What any formula is worked out in. The rules add their fighters to it. */
export interface Scope {
  dice: Dice;
  story: StoryValues;
  /** How many times over each die is rolled. */
  diceTimes: number;
  /** By a part's `slot`, what its dice came to. Those that are here are not rolled again, and the rest are added. */
  kept: number[] | undefined;
  /** Likewise, their faces. */
  faces: number[][] | undefined;
}

export type Reader<S> = (scope: S) => number;

export interface Bindings<S> extends Names {
  /** A number, for a name that can have no other value. It may throw a Mistake, as for a wrong argument. */
  reader(name: string, argument?: string): Reader<S> | number;
  /** For a story variable that the rules change themselves, and so know better than the story does in mid-click. */
  variable(expression: string): Reader<S> | undefined;
}

/** A tree with the closure that works it out. */
export interface Part<S> {
  tree: Tree;
  run: Reader<S>;
  parts: Part<S>[];
  /** Whether it may roll dice. */
  random: boolean;
  /** Its value, if it can have no other. */
  fixed?: number;
  /** Its place in `kept`, if it rolls them itself. */
  slot?: number;
  /** For a story expression: the dice that it holds now, if it does. */
  held?(scope: S): Part<S> | undefined;
}

export interface Formula<S> {
  text: string;
  root: Part<S>;
  /** The result, as a whole number. */
  run: Reader<S>;
  /** The result, if it can have no other. */
  fixed: number | undefined;
  /** A test comes to 1 or 0. */
  isTest: boolean;
  /** Its distribution, by its inputs. */
  distributions: TrieMemo<Distribution>;
  /** All that the result depends on but dice. */
  inputs: ((scope: S) => unknown)[];
  /** The parts that roll dice, by slot. */
  rollers: Part<S>[];
  names: string[];
  /** The expressions that it asks of the story, and those of them that must be figures whatever else holds. */
  asks: string[];
  needs: string[];
}

type Call = Extract<Tree, { type: 'call' }>;

/** How a part's value is used. In a `test` a story value is true or false, and in a `match` it may be text. */
type Use = 'figure' | 'test' | 'match';

export function wholeNumber(value: number): number {
  const whole = roundDown(value);
  return whole > LIMITS.figure ? LIMITS.figure : whole < -LIMITS.figure ? -LIMITS.figure : whole | 0;
}

function rollRepeatedly(term: DiceTerm, { dice, diceTimes }: Scope, faces?: number[]): number {
  let total = 0;
  for (let time = 0; time < diceTimes; time++) total += rollTerm(term, dice, faces);
  return total;
}

function countSuccesses({ count, sides }: DiceTerm, least: number, scope: Scope, faces?: number[]): number {
  let successes = 0;
  for (let die = count * scope.diceTimes; die > 0; die--) if (scope.dice.roll(1, sides, faces) >= least) successes++;
  return successes;
}

/** An operator on two values. What is fixed is worked out now, and not at each use. */
function applied<S>(
  apply: (first: number, second: number) => number,
  left: Reader<S> | number,
  right: Reader<S> | number,
): Reader<S> | number {
  if (typeof left === 'number')
    return typeof right === 'number' ? apply(left, right) : (scope) => apply(left, right(scope));
  return typeof right === 'number' ? (scope) => apply(left(scope), right) : (scope) => apply(left(scope), right(scope));
}

const givesTruth = ({ tree }: { tree: Tree }): boolean =>
  tree.type === 'call' && (getOwn(OPERATORS, tree.operator)?.rank ?? Infinity) <= COMPARISON;

/** A part as 1 or 0. */
function truthOf<S>(part: Part<S>): Reader<S> | number {
  const { fixed, run } = part;
  if (fixed !== undefined) return fixed ? 1 : 0;
  return givesTruth(part) ? run : (scope) => (run(scope) ? 1 : 0);
}

function wholeOf<S>({ tree, fixed, run }: Part<S>): Reader<S> | number {
  if (fixed !== undefined) return wholeNumber(fixed);
  return tree.type === 'dice' ? run : (scope) => wholeNumber(run(scope));
}

/** `or`, which a true part decides, or `and`, which a false one does. */
function joined<S>(left: Part<S>, right: Part<S>, isOr: boolean): Reader<S> | number {
  const decides = ({ fixed }: Part<S>): boolean => fixed !== undefined && Boolean(fixed) === isOr;
  // Dice on the left are rolled all the same, and a story's value may be a mistake.
  if (decides(left) || (decides(right) && left.tree.type === 'name')) return Number(isOr);
  if (left.fixed !== undefined) return truthOf(right);
  if (right.fixed !== undefined && !decides(right)) return truthOf(left);
  const [first, second] = [left.run, right.run];
  return isOr ? (scope) => (first(scope) || second(scope) ? 1 : 0) : (scope) => (first(scope) && second(scope) ? 1 : 0);
}

class Compiler<S extends Scope> {
  readonly found: Omit<Formula<S>, 'text' | 'root' | 'run' | 'fixed' | 'isTest' | 'distributions'> = {
    inputs: [],
    rollers: [],
    names: [],
    asks: [],
    needs: [],
  };

  constructor(
    private readonly text: string,
    private readonly bindings: Bindings<S>,
  ) {}

  /** A part is `certain` unless an `if`, `and` or `or` may pass it over. */
  part(tree: Tree, use: Use, certain: boolean): Part<S> {
    switch (tree.type) {
      case 'number':
        return this.plainPart(tree, tree.value);
      case 'text':
        if (use === 'match') return this.plainPart(tree, () => 0);
        throw new Mistake(`In ${quote(this.text)}: text can only be compared, as in $weapon == '${tree.value}'.`);
      case 'dice':
        return this.rollingPart(tree, [], (scope, faces) => rollRepeatedly(tree.term, scope, faces));
      case 'name':
        this.found.names.push(tree.name);
        return this.inputPart(tree, this.bindings.reader(tree.name, tree.argument));
      case 'story':
        return this.storyPart(tree, use, certain);
      case 'call':
        return this.callPart(tree, use, certain);
    }
  }

  plainPart(tree: Tree, value: Reader<S> | number, parts: Part<S>[] = []): Part<S> {
    const [run, fixed] = typeof value === 'number' ? [(): number => value, value] : [value];
    return { tree, run, parts, random: parts.some(({ random }) => random), fixed, slot: undefined };
  }

  private inputPart(tree: Tree, reader: Reader<S> | number): Part<S> {
    if (typeof reader !== 'number') this.found.inputs.push(reader);
    return this.plainPart(tree, reader);
  }

  private rollingPart(tree: Tree, parts: Part<S>[], roll: (scope: S, faces?: number[]) => number): Part<S> {
    const slot = this.found.rollers.length;
    const run: Reader<S> = (scope) =>
      scope.kept ? (scope.kept[slot] ??= roll(scope, scope.faces && (scope.faces[slot] = []))) : roll(scope);
    return (this.found.rollers[slot] = { tree, run, parts, random: true, fixed: undefined, slot });
  }

  private storyPart(tree: Tree & { type: 'story' }, use: Use, certain: boolean): Part<S> {
    const { expression } = tree;
    const live = this.bindings.variable(expression);
    if (live) return this.inputPart(tree, live);
    this.found.asks.push(expression);
    this.found.inputs.push(({ story }) => JSON.stringify(story[expression]));
    if (use !== 'figure') return this.plainPart(tree, ({ story }) => Number(isTrue(story, expression)));
    if (certain) this.found.needs.push(expression);

    let latest: { value: unknown; figure: number | Part<S> } | undefined;
    const figureIn = ({ story }: S): number | Part<S> => {
      if (!latest || latest.value !== story[expression]) {
        const figure = storyFigure(story, expression);
        const inner = new Compiler(this.text, this.bindings);
        latest = {
          value: story[expression],
          figure: typeof figure === 'number' ? figure : inner.part(figure, use, true),
        };
      }
      return latest.figure;
    };
    const held = (scope: S): Part<S> | undefined => {
      const figure = figureIn(scope);
      return typeof figure === 'number' ? undefined : figure;
    };
    const roller = this.rollingPart(tree, [], (scope, faces) => {
      const inner: S = { ...scope, kept: faces && [], faces: faces && [] };
      const total = held(scope)?.run(inner) ?? 0;
      faces?.push(...(inner.faces ?? []).flat());
      return total;
    });
    const rolled = roller.run;
    const run: Reader<S> = (scope) => {
      const figure = figureIn(scope);
      return typeof figure === 'number' ? figure : rolled(scope);
    };
    return Object.assign(roller, { run, held });
  }

  /** Two things are compared as text if one is text, or if both are the story's. */
  private textComparison(tree: Call): Part<S> | undefined {
    const isFromStory = (part: Tree): boolean => part.type === 'story' && !this.bindings.variable(part.expression);
    const asText = tree.parts.some(({ type }) => type === 'text') || tree.parts.every(isFromStory);
    if (!asText || !/^[=!]=$/.test(tree.operator)) return undefined;
    const parts = tree.parts.map((part) => this.part(part, 'match', false));
    const [first, second] = parts.map(({ tree: side, run }) => (scope: S): string => {
      if (side.type === 'text') return side.value;
      return String(side.type === 'story' && isFromStory(side) ? storyValue(scope.story, side.expression) : run(scope));
    });
    const wanted = tree.operator === '==';
    return { tree, run: (scope) => Number((first(scope) === second(scope)) === wanted), parts, random: false };
  }

  private callPart(tree: Call, use: Use, certain: boolean): Part<S> {
    const { operator } = tree;
    const comparison = this.textComparison(tree);
    if (comparison) return comparison;
    const branches = operator === 'if' || operator === 'and' || operator === 'or';
    const useOf = (index: number): Use => {
      if (operator === 'if' ? index === 0 : branches || operator === 'not') return 'test';
      return (operator === 'if' || operator === 'brackets') && use === 'test' ? use : 'figure';
    };
    const parts = tree.parts.map((part, index) => this.part(part, useOf(index), certain && !(branches && index)));
    const [first, second, third] = parts.map(({ run }) => run);
    const values = parts.map(({ fixed, run }) => fixed ?? run);
    const made = (value: Reader<S> | number): Part<S> => this.plainPart(tree, value, parts);
    switch (operator) {
      case 'if':
        if (typeof values[0] === 'number') return made(values[values[0] ? 1 : 2]);
        return made((scope) => (first(scope) ? second(scope) : third(scope)));
      case 'and':
      case 'or':
        return made(joined(parts[0], parts[1], operator === 'or'));
      case 'dice':
        return this.rollingPart(tree, parts, (scope, faces) =>
          rollRepeatedly(clampedTerm(first(scope), second(scope)), scope, faces),
        );
      case 'count':
        return this.rollingPart(tree, parts, (scope, faces) =>
          countSuccesses(clampedTerm(first(scope), second(scope)), third(scope), scope, faces),
        );
    }
    const apply = ARITHMETIC[operator];
    if (operator === 'brackets') return made(values[0]);
    return made((parts.length > 1 ? values : [values[0], 0]).reduce((left, right) => applied(apply, left, right)));
  }
}

export function compileTree<S extends Scope>(text: string, tree: Tree, bindings: Bindings<S>, use: Use): Formula<S> {
  const compiler = new Compiler(text, bindings);
  const root = compiler.part(tree, use, true);
  const isTest = use === 'test';
  const { run, fixed } = compiler.plainPart(tree, isTest ? truthOf(root) : wholeOf(root));
  return { text, root, run, fixed, isTest, distributions: new TrieMemo(), ...compiler.found };
}

export function compileFormula<S extends Scope>(text: string, bindings: Bindings<S>, use: Use = 'figure'): Formula<S> {
  return compileTree(text, parseFormula(text, bindings), bindings, use);
}
