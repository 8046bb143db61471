import { capitalise } from '../../kernel/words';
import { grouped, percent } from '../../tools/format';
import type { Figures } from '../../tools/odds/compute-odds';
import { tacticsIn, type Matchup } from '../../tools/odds/matchup';
import {
  endingWarnings,
  costRows,
  pickRows,
  describeAccuracy,
  throughRows,
  matchupTitle,
  turnsWord,
} from '../../tools/odds/odds-text';
import { caveatsOf, cellsOf, keyTo, SURVEY_HEAD, warningsOf, type Survey } from '../../tools/odds/survey-text';
import { columns } from '../terminal';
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

export function oddsAsLines(matchups: Matchup[], odds: Figures, assumptions: string[], flags: OddsFlags): string[] {
  const chance = (label: string, share: number): string[] => [
    label,
    percent(share),
    '█'.repeat(Math.round(share * BAR)),
  ];
  return [
    matchupTitle(matchups),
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
    ...endingWarnings(odds),
    describeAccuracy(odds),
    ...assumptions,
  ];
}

export function surveyAsLines(survey: Survey): string[] {
  const table = survey.fights.length
    ? [columns([SURVEY_HEAD, ...survey.fights.map(cellsOf)]), keyTo(survey)]
    : [['The story has no <<fight>> or <<tournament>> that can be read.']];
  const [first, key = []] = table;
  const blocks = [first, warningsOf(survey).map((warning) => `! ${warning}`), key, caveatsOf(survey)];
  return blocks.flatMap((lines) => (lines.length ? ['', ...lines] : [])).slice(1);
}
