import { isVariable } from '../../formula/story-expression';
import { getOwn } from '../../kernel/json';
import { LIMITS } from '../../kernel/limits';
import { cached } from '../../kernel/memo';
import { Mistake, quote } from '../../kernel/mistake';
import type { OptionSpec } from '../../kernel/options';
import type { Work } from '../../odds/slices';
import { closestTry, searchForWinRate, type Range } from '../../odds/win-rate-search';
import { attempt, catchMistake } from '../attempt';
import type { Task } from '../threads/pool';
import { isRead, outlineOf, requireTarget, tableFor, withChanges } from './change-targets';
import { targetName } from './changes';
import { asPlayed, type Figures } from './compute-odds';
import type { Matchup } from './matchup';
import { subjectOf } from './odds-jobs';
import { startOneOfMany, type OddsPool } from './start-odds';

/** A whole number in a fight that can be raised or lowered. */
export interface TunableNumber extends Range {
  /** `dinah.health`. */
  name: string;
  /** A value as the story would have it: `1d8 + 2`. */
  write(value: number): string;
}

const WHOLE = /^-?\d+$/;
/** The number that ends `1d8 + 3`, and the one that ends `mana 3`. */
const ADDED = /^(.*[^\s*/+-])\s*([+-])\s*(\d+)$/;
const AMOUNT = /^([\w-]+) +(-?\d+)$/;

function variableRange(matchup: Matchup, variable: string): Range {
  const start = attempt(() => matchup.story.app.host.evaluate(variable));
  if (!isRead(matchup, variable))
    throw new Mistake(`This fight does not read ${variable}. Vary something that it does.`);
  if (typeof start !== 'number' || !Number.isInteger(start))
    throw new Mistake(`--vary needs a whole number, and ${variable} is ${quote(start)}. Give it one with --set.`);
  return { start, min: Math.min(0, start), max: Math.max(LIMITS.health, start) };
}

function countRange({ setup }: Matchup, id: string): Range {
  const counts = setup.fighters.flatMap((fighter) => (fighter.id === id ? Number(fighter.count ?? 1) || 1 : []));
  return { start: counts.reduce((sum, count) => sum + count), min: 1, max: LIMITS.side };
}

const isNumeric = ({ type, addsTo }: OptionSpec): boolean => (type === 'integer' || type === 'formula') && !addsTo;

/** The number that `--vary` names. In a formula with dice, it is the one added at the end. */
export function findTunableNumber(matchups: Matchup[], typed: string): TunableNumber {
  const [matchup, target] = requireTarget(matchups, '--vary', typed);
  const { kind, id, option } = target;
  const name = targetName(target);
  const tunable = (range: Range, write: TunableNumber['write'] = String): TunableNumber => ({ ...range, name, write });
  if (kind === 'party') throw new Mistake(`Only --set takes party.${option}. Name one fighter to vary.`);
  if (kind === 'variable') return tunable(variableRange(matchup, id));
  if (kind === 'count') return tunable(countRange(matchup, id));
  if (kind === 'fighter' && matchup.setup.fighters.every((fighter) => fighter.id === id))
    throw new Mistake(`--vary would change every side alike, as each is ${quote(id)}. Name another opponent.`);
  const table = tableFor(matchup, kind);
  const spec = getOwn(table, option);
  const given = getOwn(outlineOf(matchup).parts[kind][id], option);
  const [, pool, amount] = (spec?.type === 'list' && AMOUNT.exec(String(given))) || [];
  if (pool) {
    const start = Number(amount);
    return tunable({ start, min: Math.min(0, start), max: LIMITS.stat }, (value) => `${pool} ${value}`);
  }
  if (!spec || !isNumeric(spec)) {
    const numbers = Object.keys(table).filter((keyword) => isNumeric(table[keyword]));
    const fix = numbers.length ? `Use one of ${numbers.join(', ')}.` : 'These rules give fighters none.';
    const rules = matchup.game.ruleset.id;
    throw new Mistake(`--vary needs a number that rules "${rules}" use, and ${quote(option)} is not one. ${fix}`);
  }
  if (given === undefined && (kind !== 'fighter' || spec.type === 'formula') && option !== 'bonus')
    throw new Mistake(`${name} has no value to start from. Add --set ${name}=1, or any other number.`);
  const [min, max] = [Math.max(spec.min ?? 0, -LIMITS.health), Math.min(spec.max ?? 0, LIMITS.health)];
  const text = String(given ?? Math.max(0, min));
  if (WHOLE.test(text)) return tunable({ start: Number(text), min, max });
  if (isVariable(text)) throw new Mistake(`${name} is the variable ${text}. Vary that: --vary ${text.slice(1)}.`);
  const [, base = text, sign = '+', added = '0'] = ADDED.exec(text) ?? [];
  const write = (value: number): string => (value ? `${base} ${value < 0 ? '-' : '+'} ${Math.abs(value)}` : base);
  return tunable({ start: Number(sign + added), min: -LIMITS.stat, max: LIMITS.stat }, write);
}

export interface TuningOptions {
  /** The number, as the author named it. */
  vary: string;
  /** The wanted chance of a win. */
  target: number;
  tolerance: number;
  best?: boolean;
  thorough?: boolean;
}

interface Tried extends Figures {
  value: number;
}

export interface Tuning {
  number: TunableNumber;
  best: Tried;
  /** The fights with the best value. */
  matchups: Matchup[];
  reached: boolean;
  tries: Tried[];
  /** Of the values that could not be played, the one nearest the best. */
  refused?: { value: number; reason: string };
}

/** Sets going the figures of the fights with one value. */
export type Judge = (matchups: Matchup[]) => Task<Figures>;

export const judgeByRules =
  (pool: OddsPool, { best, thorough }: TuningOptions): Judge =>
  (matchups) => {
    // A search makes a dozen tries, so no battle may take long.
    const quick = !thorough && Boolean(matchups[0].game.ruleset.explorable);
    return startOneOfMany(subjectOf(asPlayed(matchups, best), pool), { best, quick });
  };

/** Looks for the value of a number that comes nearest a win rate. */
export function* tune(matchups: Matchup[], number: TunableNumber, options: TuningOptions, judge: Judge): Work<Tuning> {
  const { vary, target, tolerance } = options;
  const withValue = (value: number): Matchup[] =>
    matchups.map((matchup) => withChanges(matchup, [{ name: vary, value: number.write(value) }]));
  const refusals: { value: number; reason: string }[] = [];
  const started = new Map<number, Task<Figures>>();
  const start = (value: number): Task<Figures> => judge(value === number.start ? matchups : withValue(value));
  function* figuresAt(value: number, next: number[]): Work<Figures> {
    for (const [other, task] of started) {
      if (other === value || next.includes(other)) continue;
      task.cancel();
      started.delete(other);
    }
    const task = cached(started, value, start);
    for (const other of next) attempt(() => cached(started, other, start));
    return yield* task.wait();
  }
  function* tryValue(value: number, next: number[]): Work<Tried | undefined> {
    if (value === number.start) return { value, ...(yield* figuresAt(value, next)) };
    const result = yield* catchMistake(() => figuresAt(value, next));
    if (typeof result !== 'string') return { value, ...result };
    refusals.push({ value, reason: result });
    return undefined;
  }
  const tries = yield* searchForWinRate(number, target, tryValue);
  for (const task of started.values()) task.cancel();
  const best = closestTry(tries, number.start, target);
  const [refused] = refusals.sort((a, b) => Math.abs(a.value - best.value) - Math.abs(b.value - best.value));
  const reached = Math.abs(best.win - target) <= tolerance + 1e-9;
  return { number, best, matchups: withValue(best.value), tries, refused, reached };
}
