import { isVariable } from '../../formula/story-expression';
import { own } from '../../kernel/json';
import { LIMITS } from '../../kernel/limits';
import { Mistake, quote } from '../../kernel/mistake';
import type { OptionSpec } from '../../kernel/options';
import type { Range } from '../../odds/win-rate-search';
import { attempt } from '../attempt';
import { targetName, type Change, type ChangeTarget } from './changes';
import type { Matchup } from './matchup';
import { outlineOf, tableFor } from './change-targets';

/** A whole number in a fight that can be turned up or down. */
export interface TunableNumber extends Range {
  changeTo(value: number): Change;
}

const WHOLE = /^-?\d+$/;
/** The number that ends `1d8 + 3`, and the one that ends `mana 3`. */
const ADDED = /^(.*[^\s*/+-])\s*([+-])\s*(\d+)$/;
const AMOUNT = /^([\w-]+) +(-?\d+)$/;

/** Whether a variable is read by a fight, alone or in an expression. */
export const isRead = (matchup: Matchup, variable: string): boolean =>
  [...outlineOf(matchup).reads, JSON.stringify(matchup.setup.fighters)].some((text) =>
    text.split(/[^\w$.]+/).some((word) => `${word}.`.startsWith(`${variable}.`)),
  );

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

/** In a formula with dice, it is the number added at the end that turns. */
export function tunableNumber(matchup: Matchup, subject: ChangeTarget): TunableNumber {
  const { kind, id, option } = subject;
  const dial = (range: Range, write: (value: number) => string | number = Number): TunableNumber => ({
    ...range,
    changeTo: (value) => ({ ...subject, value: write(value) }),
  });
  if (kind === 'variable') return dial(variableRange(matchup, id));
  if (kind === 'count') return dial(countRange(matchup, id));
  if (kind === 'fighter' && matchup.setup.fighters.every((fighter) => fighter.id === id))
    throw new Mistake(`--vary would change every side alike, as each is ${quote(id)}. Name another opponent.`);
  const table = tableFor(matchup, kind);
  const spec = own(table, option);
  const given = own(outlineOf(matchup).parts[kind][id], option);
  const [, pool, amount] = (spec?.type === 'list' && AMOUNT.exec(String(given))) || [];
  if (pool)
    return dial(
      { start: Number(amount), min: Math.min(0, Number(amount)), max: LIMITS.stat },
      (value) => `${pool} ${value}`,
    );
  if (!spec || !isNumeric(spec)) {
    const numbers = Object.keys(table).filter((keyword) => isNumeric(table[keyword]));
    const fix = numbers.length ? `Use one of ${numbers.join(', ')}.` : 'These rules give fighters none.';
    const rules = matchup.game.ruleset.id;
    throw new Mistake(`--vary needs a number that rules "${rules}" use, and ${quote(option)} is not one. ${fix}`);
  }
  const name = targetName(subject);
  if (given === undefined && (kind !== 'fighter' || spec.type === 'formula') && option !== 'bonus')
    throw new Mistake(`${name} has no value to start from. Add --set ${name}=1, or any other number.`);
  const [min, max] = [Math.max(spec.min ?? 0, -LIMITS.health), Math.min(spec.max ?? 0, LIMITS.health)];
  const text = String(given ?? Math.max(0, min));
  if (WHOLE.test(text)) return dial({ start: Number(text), min, max });
  if (isVariable(text)) throw new Mistake(`${name} is the variable ${text}. Vary that: --vary ${text.slice(1)}.`);
  const [, base = text, sign = '+', added = '0'] = ADDED.exec(text) ?? [];
  const write = (value: number): string => (value ? `${base} ${value < 0 ? '-' : '+'} ${Math.abs(value)}` : base);
  return dial({ start: Number(sign + added), min: -LIMITS.stat, max: LIMITS.stat }, write);
}
