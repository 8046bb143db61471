import { seededDice, seedStream, type Dice } from '../kernel/dice';
import { everyRoll } from '../kernel/every-roll';
import { cached } from '../kernel/memo';
import { wholeNumber, type Formula, type Part, type Scope } from './compile';
import {
  addChance,
  binomial,
  checkCost,
  combined,
  constant,
  sumOfRepeats,
  termChances,
  TooCostly,
  type ChanceMap,
  type Distribution,
} from './dice-chances';
import { clampedTerm } from './dice-term';
import { ARITHMETIC } from './syntax';

const SAMPLES = 1000;

function flatMapped(chances: ChanceMap, follow: (value: number) => ChanceMap): ChanceMap {
  const all: ChanceMap = new Map();
  for (const [value, chance] of chances) {
    const results = follow(value);
    checkCost(chances.size * results.size);
    for (const [result, share] of results) addChance(all, result, chance * share);
  }
  return all;
}

const mapped = (chances: ChanceMap, apply: (value: number, zero: number) => number): ChanceMap =>
  combined(chances, constant(0), apply);
const asTruth = (chances: ChanceMap): ChanceMap => mapped(chances, (value) => (value ? 1 : 0));

function chancesOf<S extends Scope>(part: Part<S>, scope: S): ChanceMap {
  const { tree } = part;
  const held = part.held?.(scope);
  if (held) return chancesOf(held, scope);
  if (tree.type === 'dice') return sumOfRepeats(termChances(tree.term), scope.diceTimes);
  if (!part.random || tree.type !== 'call') return constant(part.run(scope));
  const of = (index: number): ChanceMap => chancesOf(part.parts[index], scope);
  switch (tree.operator) {
    case 'if':
      return flatMapped(asTruth(of(0)), (holds) => of(holds ? 1 : 2));
    case 'and':
      return flatMapped(asTruth(of(0)), (holds) => (holds ? asTruth(of(1)) : constant(0)));
    case 'or':
      return flatMapped(asTruth(of(0)), (holds) => (holds ? constant(1) : asTruth(of(1))));
    case 'dice':
    case 'count':
      return flatMapped(of(0), (number) =>
        flatMapped(of(1), (faces) => {
          const { count, sides } = clampedTerm(number, faces);
          if (tree.operator === 'dice') return termChances({ count: count * scope.diceTimes, sides });
          const share = (least: number): number => Math.max(0, Math.min(1, (sides + 1 - Math.ceil(least)) / sides));
          return flatMapped(of(2), (least) => binomial(count * scope.diceTimes, share(least)));
        }),
      );
  }
  const apply = ARITHMETIC[tree.operator];
  const all = part.parts.map((_, index) => of(index));
  return all.length > 1 ? all.reduce((left, right) => combined(left, right, apply)) : mapped(all[0], apply);
}

function sampled<S extends Scope>({ run }: Part<S>, scope: S): ChanceMap {
  const trial = { ...scope, dice: seededDice(seedStream(0, 'sample')) };
  const chances: ChanceMap = new Map();
  for (let sample = 0; sample < SAMPLES; sample++) addChance(chances, run(trial), 1 / SAMPLES);
  return chances;
}

/** The results of a part, lowest first, once `finish` has rounded them. */
export function distributionOfPart<S extends Scope>(
  part: Part<S>,
  scope: S,
  finish: (value: number) => number,
): Distribution {
  let chances: ChanceMap;
  let estimated = false;
  try {
    chances = chancesOf(part, scope);
  } catch (error) {
    if (!(error instanceof TooCostly)) throw error;
    [chances, estimated] = [sampled(part, scope), true];
  }
  const results = [...mapped(chances, finish)].sort(([a], [b]) => a - b);
  return { values: results.map(([value]) => value), chances: results.map(([, chance]) => chance), estimated };
}

export function distributionOf<S extends Scope>(formula: Formula<S>, scope: S): Distribution {
  return formula.distributions.recall(keysOf([formula], scope), () =>
    distributionOfPart(formula.root, scope, formula.isTest ? (value) => (value ? 1 : 0) : wholeNumber),
  );
}

/** All that these formulas depend on but dice, added to `keys`. */
export function keysOf<S extends Scope>(formulas: readonly Formula<S>[], scope: S, keys: unknown[] = []): unknown[] {
  keys.push(scope.diceTimes);
  for (const { inputs } of formulas)
    for (let index = 0; index < inputs.length; index++) keys.push(inputs[index](scope));
  return keys;
}

/** One of its values, chosen by dice that enumerate every result. */
export function pickFrom<Value>({ values, chances, estimated }: Distribution<Value>, dice: Dice): Value {
  return values[values.length > 1 || estimated ? (dice.pick?.(chances, estimated) ?? 0) : 0];
}

/** Works a formula out. Dice that enumerate every result are asked once, for its result, and not for each die. */
export function draw<S extends Scope>(formula: Formula<S>, scope: S): number {
  return scope.dice.pick && formula.root.random
    ? pickFrom(distributionOf(formula, scope), scope.dice)
    : (formula.fixed ?? formula.run(scope));
}

/** The results of something that rolls dice. Those that `identify` cannot tell apart are merged. */
export function distributionOfAttempt<Value>(
  attempt: (dice: Dice) => Value,
  identify: (value: Value) => unknown,
): Distribution<Value> {
  const places = new Map<unknown, number>();
  const values: Value[] = [];
  const chances: number[] = [];
  const exact = everyRoll(attempt, (value, chance) => {
    const place = cached(places, identify(value), () => values.push(value) - 1);
    chances[place] = (chances[place] ?? 0) + chance;
  });
  return { values, chances, estimated: !exact };
}

export const meanOf = ({ values, chances }: Distribution): number =>
  values.reduce((sum, value, index) => sum + value * chances[index], 0);
