import { capitalise } from '../../kernel/words';
import { tacticsIn, type Matchup } from '../../tools/matchup';
import type { Figures } from '../../tools/work-out';
import { grouped, percent } from '../../tools/format';
import { alarmsOf, standingOf, titleOf, turnsWord } from './assumptions';
import { columns, printable } from './columns';
import type { OddsFlags } from './flags';

const BAR = 30;

/** The fields of `--json`. */
export function oddsAsData([first]: Matchup[], odds: Figures, assumptions: string[]): Record<string, unknown> {
  const { win, lose, draw, turns, exact, margin, fights, reason, endless } = odds;
  const { lowerBound, states, clicks, costs, picks, through } = odds;
  const course = { lowerBound, states, clicks, costs, picks, through };
  const tactics = tacticsIn(first);
  return { win, lose, draw, turns, exact, margin, fights, reason, endless, ...course, tactics, assumptions };
}

const titled = (title: string, rows: string[][]): string[] => (rows.length ? [title, ...columns(rows), ''] : []);

/** What a win costs, but for what it leaves alone. */
export const costRows = ({ costs = [] }: Figures): string[][] =>
  costs
    .filter(({ kind, spent }) => kind === 'health' || Math.abs(spent) > 1e-9)
    .map(({ name, start, spent }) => [
      name,
      grouped(spent, 1),
      `of ${grouped(start, start % 1 > 1e-6 && start % 1 < 1 - 1e-6 ? 1 : 0)}`,
    ]);

export const pickRows = ({ picks = {} }: Figures): string[][] =>
  Object.entries(picks)
    .sort(([, a], [, b]) => b - a)
    .map(([maneuver, times]) => [maneuver, grouped(times, 2), times ? '' : 'never']);

export const throughRows = ({ through = [] }: Figures, { passage = [] }: OddsFlags): string[][] =>
  through.length > 1 ? through.map((chance, place) => [passage[place], percent(chance), '']) : [];

export function oddsAsLines(matchups: Matchup[], odds: Figures, assumptions: string[], flags: OddsFlags): string[] {
  const chance = (label: string, share: number): string[] => [
    label,
    percent(share),
    '█'.repeat(Math.round(share * BAR)),
  ];
  return [
    titleOf(matchups),
    '',
    ...columns([
      chance('Win', odds.win),
      chance('Lose', odds.lose),
      chance('Draw', odds.draw),
      [capitalise(turnsWord(matchups[0])), grouped(odds.turns, 1), 'on average'],
      ...(odds.clicks === undefined ? [] : [['Clicks', grouped(odds.clicks, 1), 'on average']]),
    ]),
    '',
    ...titled('The chance of getting past', throughRows(odds, flags)),
    ...titled('A win costs, on average', costRows(odds)),
    ...titled(`Times that ${odds.lowerBound ? 'shrewd' : 'the best play'} picks each, on average`, pickRows(odds)),
    ...alarmsOf(odds),
    standingOf(odds),
    ...assumptions,
  ];
}

export const printLines = (lines: string[]): void => console.log(lines.map(printable).join('\n'));

export const printData = (data: Record<string, unknown>): void => console.log(JSON.stringify(data, null, 2));
