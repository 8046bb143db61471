import { factsOf, messageOf } from '../../kernel/mistake';
import type { Work } from '../../odds/slices';
import { closestTry, searchForWinRate } from '../../odds/win-rate-search';
import { percent } from '../../tools/format';
import { findTarget } from '../../tools/odds/change-targets';
import { targetName } from '../../tools/odds/changes';
import { computeOdds, type Figures } from '../../tools/odds/compute-odds';
import type { Matchup } from '../../tools/odds/matchup';
import { tunableNumber, type TunableNumber } from '../../tools/odds/tune';
import { columns, type Runner } from '../terminal';
import type { TuneFlags } from './flags';
import { blamingFlags, requireTarget, withChanges } from './typed-matchup';

const NEIGHBOURS_SHOWN = 2;

interface Tried extends Figures {
  value: number;
  /** As the story would have it: `1d8 + 2`. */
  written: string;
}

export interface Tuning {
  /** `dinah.health`. */
  name: string;
  /** The story's own value. */
  start: number;
  best: Tried;
  /** The fights with the best value. */
  matchups: Matchup[];
  reached: boolean;
  tries: Tried[];
  /** Of the values that could not be played, the one nearest the best. */
  refused?: { value: number; reason: string };
}

function dialAmong(matchups: Matchup[], { vary }: TuneFlags): TunableNumber {
  const subject = requireTarget(matchups, '--vary', vary);
  const having = matchups.filter((matchup) => findTarget(matchup, vary));
  return blamingFlags(() => tunableNumber(having[0], subject));
}

export function tune(matchups: Matchup[], flags: TuneFlags, run: Runner): Tuning {
  const { vary, target, tolerance } = flags;
  const dial = dialAmong(matchups, flags);
  const name = targetName(dial.changeTo(dial.start));
  const writtenAs = (value: number): string => String(dial.changeTo(value).value);
  const turnedTo = (value: number): Matchup[] =>
    matchups.map((matchup) => withChanges(matchup, [{ name: vary, value: writtenAs(value) }]));
  const refusals: { value: number; reason: string }[] = [];
  // A search makes a dozen tries, so no battle may take long.
  const manner = { best: flags.best, quick: !flags.thorough && Boolean(matchups[0].game.ruleset.explorable) };
  function* attempt(value: number): Work<Tried | undefined> {
    try {
      const figures = yield* computeOdds(value === dial.start ? matchups : turnedTo(value), manner);
      return { value, written: writtenAs(value), ...figures };
    } catch (error) {
      if (!factsOf(error) || value === dial.start) throw error;
      refusals.push({ value, reason: messageOf(error) });
      return undefined;
    }
  }
  const tries = run(`Trying values of ${name}`, searchForWinRate(dial, target, attempt));
  const best = closestTry(tries, dial.start, target);
  const [refused] = refusals.sort((a, b) => Math.abs(a.value - best.value) - Math.abs(b.value - best.value));
  const reached = Math.abs(best.win - target) <= tolerance + 1e-9;
  return { name, start: dial.start, best, matchups: turnedTo(best.value), tries, refused, reached };
}

function verdictOf({ name, best, tries, reached, refused }: Tuning, { target }: TuneFlags): string[] {
  const found = `${name}=${best.written}`;
  if (reached) return [`${found} comes closest to ${percent(target)}: it wins ${percent(best.win)}.`];
  const rates = tries.map(({ win }) => win);
  const [least, most] = [Math.min(...rates), Math.max(...rates)];
  const span = `From ${tries[0].written} to ${tries[tries.length - 1].written}`;
  return [
    `No value of ${name} ${refused ? 'that can be played ' : ''}gives ${percent(target)}. The closest is ${found}, which wins ${percent(best.win)}.`,
    target > least && target < most
      ? 'One point of it is too big a step. Vary another option as well.'
      : `${span}, the win rate stays between ${percent(least)} and ${percent(most)}.`,
  ];
}

export function tuningAsLines(tuning: Tuning, flags: TuneFlags): string[] {
  const { name, start, best, tries, refused } = tuning;
  const untried = refused ? [`${name}=${refused.value} could not be tried. ${refused.reason}`] : [];
  const place = tries.indexOf(best);
  const shown = tries.filter(({ value }, index) => value === start || Math.abs(index - place) <= NEIGHBOURS_SHOWN);
  const remark = (value: number): string =>
    [value === best.value && 'closest', value === start && 'now'].filter(Boolean).join(', ');
  const rows = shown.map(({ value, written, win }) => [written, percent(win), remark(value)]);
  return [...verdictOf(tuning, flags), ...untried, '', ...columns([[name, 'Win', ''], ...rows]), ''];
}

export function tuningAsData(
  { name, best, reached, tries, refused }: Tuning,
  { target }: TuneFlags,
): Record<string, unknown> {
  return {
    vary: name,
    value: best.value,
    written: best.written,
    target,
    reached,
    refused,
    tried: tries.map(({ value, win }) => ({ value, win })),
  };
}
