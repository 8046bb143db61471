import { own } from '../../core/json';
import { quote } from '../../core/mistake';
import type { Odds } from '../../odds/odds';
import { CliError } from '../cli-error';
import type { TuneFlags } from './flags';
import { columns, percent } from './format';
import { checkInFight, oddsIn, tryVaried, type Matchup } from './matchup';
import type { Runner } from './progress';
import { closest, search, type Range } from './search';

const NEIGHBOURS_SHOWN = 2;

interface Tried extends Odds {
  value: number;
}

export interface Tuning {
  /** `dinah.health`. */
  name: string;
  /** The story's own value. */
  start: number;
  best: Tried;
  reached: boolean;
  tries: Tried[];
}

function rangeOf({ setup, game: { ruleset } }: Matchup, { vary: { id, option } }: TuneFlags): Range {
  const ids = setup.fighters.map((fighter) => fighter.id);
  checkInFight('--vary', id, ids);
  if (ids.every((other) => other === id)) {
    throw new CliError(`--vary would change every side alike, as each is ${quote(id)}. Name another opponent.`, 2);
  }
  const stats = Object.entries(ruleset.fighterOptions ?? {}).filter(
    ([, spec]) => spec.type === 'integer' && !spec.addsTo,
  );
  const spec = own(Object.fromEntries(stats), option);
  if (!spec) {
    const fix = stats.length
      ? `Use one of ${stats.map(([name]) => name).join(', ')}.`
      : 'These rules give fighters none.';
    throw new CliError(
      `--vary needs a number that rules "${ruleset.id}" use, and ${quote(option)} is not one. ${fix}`,
      2,
    );
  }
  const { min = 0, max = 0 } = spec;
  return { start: Number(setup.fighters[ids.indexOf(id)].options[option] ?? min), min, max };
}

export function tune(matchup: Matchup, flags: TuneFlags, run: Runner): Tuning {
  const { vary, target, tolerance } = flags;
  const name = `${vary.id}.${vary.option}`;
  const range = rangeOf(matchup, flags);
  const tries = search(range, target, (value): Tried | undefined => {
    const odds =
      value === range.start ? run('Working out the odds', oddsIn(matchup)) : tryVaried(matchup, vary, value, run);
    return odds && { value, ...odds };
  });
  const best = closest(tries, range.start, target);
  return { name, start: range.start, best, tries, reached: Math.abs(best.win - target) <= tolerance + 1e-9 };
}

function verdictOf({ name, best, tries, reached }: Tuning, { target }: TuneFlags): string[] {
  const found = `${name}=${best.value}`;
  if (reached) return [`${found} comes closest to ${percent(target)}: it wins ${percent(best.win)}.`];
  const rates = tries.map(({ win }) => win);
  const [least, most] = [Math.min(...rates), Math.max(...rates)];
  const span = `From ${tries[0].value} to ${tries[tries.length - 1].value}`;
  return [
    `No value of ${name} gives ${percent(target)}. The closest is ${found}, which wins ${percent(best.win)}.`,
    target > least && target < most
      ? 'One point of it is too big a step. Vary another option as well.'
      : `${span}, the win rate stays between ${percent(least)} and ${percent(most)}.`,
  ];
}

export function tuningAsLines(tuning: Tuning, flags: TuneFlags): string[] {
  const { name, start, best, tries } = tuning;
  const place = tries.indexOf(best);
  const shown = tries.filter(({ value }, index) => value === start || Math.abs(index - place) <= NEIGHBOURS_SHOWN);
  const remark = (value: number): string =>
    [value === best.value && 'closest', value === start && 'now'].filter(Boolean).join(', ');
  const rows = shown.map(({ value, win }) => [String(value), percent(win), remark(value)]);
  return [...verdictOf(tuning, flags), '', ...columns([[name, 'Win', ''], ...rows]), ''];
}

export function tuningAsData({ name, best, reached, tries }: Tuning, { target }: TuneFlags): Record<string, unknown> {
  return { vary: name, value: best.value, target, reached, tried: tries.map(({ value, win }) => ({ value, win })) };
}
