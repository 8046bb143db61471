import { seededDice, seedStream, type Dice } from '../kernel/dice';
import { everyRoll } from '../kernel/every-roll';
import { wholeNumber, type Formula, type Part, type Scope } from './compile';
import {
  addChance,
  afford,
  certainly,
  combined,
  repeated,
  successes,
  termChances,
  TooManyWays,
  type Chances,
  type Distribution,
} from './dice-chances';
import { termWithin } from './dice-term';
import { ARITHMETIC } from './syntax';

const SAMPLES = 1000;

function branching(chances: Chances, follow: (value: number) => Chances): Chances {
  const all: Chances = new Map();
  for (const [value, chance] of chances) {
    const results = follow(value);
    afford(chances.size * results.size);
    for (const [result, share] of results) addChance(all, result, chance * share);
  }
  return all;
}

const mapped = (chances: Chances, apply: (value: number) => number): Chances => combined(chances, certainly(0), apply);
const asTruth = (chances: Chances): Chances => mapped(chances, (value) => (value ? 1 : 0));

function chancesOf<S extends Scope>(part: Part<S>, scope: S): Chances {
  const { tree } = part;
  const held = part.held?.(scope);
  if (held) return chancesOf(held, scope);
  if (tree.type === 'dice') return repeated(termChances(tree.term), scope.diceTimes);
  if (!part.random || tree.type !== 'call') return certainly(part.run(scope));
  const of = (index: number): Chances => chancesOf(part.parts[index], scope);
  switch (tree.operator) {
    case 'if':
      return branching(asTruth(of(0)), (holds) => of(holds ? 1 : 2));
    case 'and':
      return branching(asTruth(of(0)), (holds) => (holds ? asTruth(of(1)) : certainly(0)));
    case 'or':
      return branching(asTruth(of(0)), (holds) => (holds ? certainly(1) : asTruth(of(1))));
    case 'dice':
    case 'count':
      return branching(of(0), (number) =>
        branching(of(1), (faces) => {
          const { count, sides } = termWithin(number, faces);
          if (tree.operator === 'dice') return termChances({ count: count * scope.diceTimes, sides });
          const share = (least: number): number => Math.max(0, Math.min(1, (sides + 1 - Math.ceil(least)) / sides));
          return branching(of(2), (least) => successes(count * scope.diceTimes, share(least)));
        }),
      );
  }
  const apply = ARITHMETIC[tree.operator];
  const all = part.parts.map((_, index) => of(index));
  return all.length > 1
    ? all.reduce((left, right) => combined(left, right, apply))
    : combined(all[0], certainly(0), apply);
}

function sampled<S extends Scope>({ run }: Part<S>, scope: S): Chances {
  const trial = { ...scope, dice: seededDice(seedStream(0, 'sample')) };
  const chances: Chances = new Map();
  for (let sample = 0; sample < SAMPLES; sample++) addChance(chances, run(trial), 1 / SAMPLES);
  return chances;
}

/** The results of a part, lowest first, once `finish` has rounded them. */
export function distributionOfPart<S extends Scope>(
  part: Part<S>,
  scope: S,
  finish: (value: number) => number,
): Distribution {
  let chances: Chances;
  let estimated = false;
  try {
    chances = chancesOf(part, scope);
  } catch (error) {
    if (!(error instanceof TooManyWays)) throw error;
    [chances, estimated] = [sampled(part, scope), true];
  }
  const results = [...mapped(chances, finish)].sort(([a], [b]) => a - b);
  return { values: results.map(([value]) => value), chances: results.map(([, chance]) => chance), estimated };
}

export function distributionOf<S extends Scope>(formula: Formula<S>, scope: S): Distribution {
  return formula.spreads.recall(keysOf([formula], scope), () =>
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

/** One of its values, as dice that try every way choose it. */
export function pickFrom<Value>({ values, chances, estimated }: Distribution<Value>, dice: Dice): Value {
  return values[values.length > 1 || estimated ? (dice.pick?.(chances, estimated) ?? 0) : 0];
}

/** Works a formula out. Dice that try every way are asked once, for its result, and not for each die. */
export function draw<S extends Scope>(formula: Formula<S>, scope: S): number {
  return scope.dice.pick && formula.root.random
    ? pickFrom(distributionOf(formula, scope), scope.dice)
    : formula.run(scope);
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
    const identity = identify(value);
    const place = places.get(identity) ?? values.push(value) - 1;
    places.set(identity, place);
    chances[place] = (chances[place] ?? 0) + chance;
  });
  return { values, chances, estimated: !exact };
}

export const meanOf = ({ values, chances }: Distribution): number =>
  values.reduce((sum, value, index) => sum + value * chances[index], 0);
