/** What `odds` and `tune` print, as lines and as the fields of `--json`. */
import { capitalise } from '../../kernel/words';
import { grouped, marginText, percent } from '../../tools/format';
import { tacticsIn } from '../../tools/odds/matchup';
import {
  costRows,
  describeAccuracy,
  endingWarnings,
  matchupTitle,
  pickRows,
  throughRows,
  turnsWord,
  type OddsResult,
} from '../../tools/odds/odds-text';
import type { Survey } from '../../tools/odds/survey';
import { surveyText } from '../../tools/odds/survey-text';
import type { Tuning } from '../../tools/odds/tune';
import { columns } from '../../tools/plain-text';

const BAR = 30;
const NEIGHBOURS_SHOWN = 2;

export function oddsAsData({ matchups, odds, withInterrupts, assumptions }: OddsResult): object {
  const { win, lose, draw, turns, exact, margin, fights, reason, endless } = odds;
  const { lowerBound, states, clicks, costs, picks, through, arrivals, inStory } = odds;
  const ofBattles = { lowerBound, states, clicks, costs, picks, through };
  const tactics = tacticsIn(matchups[0]);
  return {
    win,
    lose,
    draw,
    turns,
    exact,
    margin,
    fights,
    reason,
    endless,
    ...ofBattles,
    arrivals,
    inStory,
    withInterrupts,
    tactics,
    assumptions,
  };
}

/** A label, a figure that is ranged right, and any remark. */
const titled = (title: string, rows: string[][]): string[] =>
  rows.length ? [title, ...columns(rows, (column) => column === 1), ''] : [];

const chanceRow = (label: string, share: number): string[] => [
  label,
  percent(share),
  '█'.repeat(Math.round(share * BAR)),
];

export function oddsAsLines(result: OddsResult): string[] {
  const { matchups, odds, withInterrupts, assumptions } = result;
  return [
    matchupTitle(matchups),
    ...titled('', [
      chanceRow('Win', odds.win),
      chanceRow('Lose', odds.lose),
      chanceRow('Draw', odds.draw),
      [capitalise(turnsWord(matchups[0])), grouped(odds.turns, 1), 'on average'],
      ...(odds.clicks === undefined ? [] : [['Clicks', grouped(odds.clicks, 1), 'on average']]),
      ...(withInterrupts
        ? [['Win, with interrupts', percent(withInterrupts.win), marginText(withInterrupts.margin ?? 0)]]
        : []),
    ]),
    ...titled('The chance of getting past', throughRows(result)),
    ...titled('A win costs, on average', costRows(odds)),
    ...titled(`Times that ${odds.lowerBound ? 'shrewd' : 'the best play'} picks each, on average`, pickRows(odds)),
    ...endingWarnings(odds),
    describeAccuracy(odds),
    ...assumptions,
  ];
}

export function surveyAsLines(survey: Survey): string[] {
  const { head, rows, warnings, key, caveats } = surveyText(survey);
  const table = rows.length
    ? columns([head, ...rows])
    : ['The story has no <<fight>> or <<tournament>> that can be read.'];
  const blocks = [warnings.map((warning) => `! ${warning}`), key, caveats];
  return [...table, ...blocks.flatMap((lines) => (lines.length ? ['', ...lines] : []))];
}

function tuningVerdict({ number: { name, write }, best, tries, reached, refused }: Tuning, target: number): string[] {
  const found = `${name}=${write(best.value)}`;
  if (reached) return [`${found} comes closest to ${percent(target)}: it wins ${percent(best.win)}.`];
  const rates = tries.map(({ win }) => win);
  const [least, most] = [Math.min(...rates), Math.max(...rates)];
  const span = `From ${write(tries[0].value)} to ${write(tries[tries.length - 1].value)}`;
  return [
    `No value of ${name} ${refused ? 'that can be played ' : ''}gives ${percent(target)}. The closest is ${found}, which wins ${percent(best.win)}.`,
    target > least && target < most
      ? 'One point of it is too big a step. Vary another option as well.'
      : `${span}, the win rate stays between ${percent(least)} and ${percent(most)}.`,
  ];
}

export function tuningAsLines(tuning: Tuning, target: number): string[] {
  const { number, best, tries, refused } = tuning;
  const { name, start, write } = number;
  const untried = refused ? [`${name}=${refused.value} could not be tried. ${refused.reason}`] : [];
  const place = tries.indexOf(best);
  const shown = tries.filter(({ value }, index) => value === start || Math.abs(index - place) <= NEIGHBOURS_SHOWN);
  const remark = (value: number): string =>
    [value === best.value && 'closest', value === start && 'now'].filter(Boolean).join(', ');
  const rows = shown.map(({ value, win, margin = 0, inStory }) => [
    write(value),
    percent(win),
    ...(inStory ? [marginText(margin)] : []),
    remark(value),
  ]);
  return [...tuningVerdict(tuning, target), ...untried, ...titled('', [[name, 'Win', ''], ...rows])];
}

export function tuningAsData({ number, best, reached, tries, refused }: Tuning, target: number): object {
  const tried = tries.map(({ value, win, margin }) => ({ value, win, margin }));
  return { vary: number.name, value: best.value, written: number.write(best.value), target, reached, refused, tried };
}
