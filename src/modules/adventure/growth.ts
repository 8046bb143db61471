/** What `grows`, `learns` and `points` say, and what they have brought by some level. */
import { within } from '../../character/compiler';
import { parseCountedIds } from '../../character/counted-ids';
import { parsePairs } from '../../character/lists';
import { roundDown } from '../../formula/syntax';
import { seededDice, seedStream } from '../../kernel/dice';
import { getOwn } from '../../kernel/json';
import { Mistake, quote } from '../../kernel/mistake';
import type { Options, OptionValue } from '../../kernel/options';
import { fixedFormula } from './fixed-formula';
import type { Counts } from './saved';

export interface Growth {
  /** By stat, a formula. */
  grows: Record<string, string>;
  learns: { id: string; level: number }[];
  /** How many come with each level, and by stat what one of them buys. */
  points: { each: number; buys: Counts };
}

/** A pool grows by its maximum, however that is typed. */
const statId = (typed: string): string => typed.replace(/^max-/, '').replace(/^hp$/, 'health');

const parseGrows = (value: OptionValue | undefined): Growth['grows'] =>
  Object.fromEntries(parsePairs(value, 'health 6, power 1').map(([stat, amount]) => [statId(stat), amount]));

function parseLearns(value: OptionValue | undefined): Growth['learns'] {
  if (!/^(\s*\d+:?\s+[^\s,]+\s*(,|$))*\s*$/.test(String(value ?? '')))
    throw new Mistake(`${quote(value)} needs a level before each maneuver, as in "2 cleave, 4 rally".`);
  return parseCountedIds(value).map(({ id, count }) => ({ id, level: parseInt(count) }));
}

function parsePoints(value: OptionValue | undefined): Growth['points'] {
  if (!value) return { each: 0, buys: {} };
  const [, each, stats] = /^\s*(\d{1,3})\s*:(.+)$/s.exec(String(value)) ?? [];
  const pairs = parsePairs(stats?.replace(/(\S)\s+(?=\p{L})/gu, '$1,'), 'power, health 5', '1');
  if (!pairs.length || pairs.some(([, amount]) => !/^[1-9]\d{0,4}$/.test(amount)))
    throw new Mistake(`${quote(value)} needs a number, a colon and the stats, as in "2: power, armor, health 5".`);
  return {
    each: Number(each),
    buys: Object.fromEntries(pairs.map(([stat, amount]) => [statId(stat), Number(amount)])),
  };
}

/** A fighter learns all that their class does too, and their own word on a stat or on points stands. */
export function growthOf(ofClass: Options, own: Options): Growth {
  return {
    grows: within('grows', () => ({ ...parseGrows(ofClass.grows), ...parseGrows(own.grows) })),
    learns: within('learns', () => [...parseLearns(ofClass.learns), ...parseLearns(own.learns)]),
    points: within('points', () => parsePoints(own.points ?? ofClass.points)),
  };
}

/** By stat, all that levels have added. The same `seed` rolls the same dice. `figures` are the fighter's at level 1. */
export function grownBy({ grows }: Growth, level: number, figures: Counts, seed: string): Counts {
  const totals = Object.entries(grows).map(([stat, text]) =>
    within('grows', () => {
      const formula = fixedFormula(text, ['level', ...Object.keys(figures)]);
      const dice = seededDice(seedStream(seed, stat));
      let total = 0;
      for (let reached = 2; reached <= level; reached++) total += formula({ ...figures, level: reached }, dice);
      return [stat, roundDown(total)];
    }),
  );
  return Object.fromEntries(totals);
}

export const learnedBy = ({ learns }: Growth, level: number): string[] => [
  ...new Set(learns.filter((each) => each.level <= level).map(({ id }) => id)),
];

/** The points that count, and those still to spend. A new edition may allow fewer than were spent, or other stats. */
export function pointsAt({ points }: Growth, level: number, saved: Counts = {}): { spent: Counts; left: number } {
  let left = points.each * (level - 1);
  const spent: Counts = {};
  for (const stat of Object.keys(points.buys)) left -= spent[stat] = Math.min(left, getOwn(saved, stat) ?? 0);
  return { spent, left };
}
