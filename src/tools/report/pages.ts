/** The pages that `--report` writes: of one fight or a row of them, and of every fight in a story. */
import { capitalise } from '../../kernel/words';
import type { Runner } from '../../odds/slices';
import { grouped, percent } from '../format';
import type { Figures } from '../odds/compute-odds';
import {
  describeAccuracy,
  endingWarnings,
  matchupTitle,
  pickRows,
  throughRows,
  turnsWord,
  type OddsResult,
} from '../odds/odds-text';
import type { OddsPool } from '../odds/start-odds';
import type { Survey } from '../odds/survey';
import { chanceOf, nameOfFight, surveyText } from '../odds/survey-text';
import { bar, histogram, TONES } from './charts';
import { endingCharts } from './endings';
import { alarm, html, notes, pageOf, section, table, type Content, type Html } from './html';
import { maneuverCharts } from './maneuver-charts';
import { statWorthChart } from './stat-worth';

const tableSection = (title: string, head: string[], rows: string[][]): Content =>
  rows.length > 0 && section(title, table(title, head, rows));

/** How far the reader gets, what a win leaves, and what the best play picks. */
function battleCharts(result: OddsResult): Content[] {
  const { odds } = result;
  const leftOver = (odds.costs ?? [])
    .filter(({ left }) => left.length > 1)
    .map(({ name, start, spent, left }) => {
      const chances = new Map(left.map(([amount, chance]) => [amount, chance * odds.win]));
      const summary = `A win leaves ${grouped(start - spent, 1)} of ${grouped(start)}, on average.`;
      return section(`What is left of ${name}`, histogram([{ label: 'Win', tone: 'win', chances }], name, summary));
    });
  const picks = pickRows(odds).map(([maneuver, times]) => [maneuver, times]);
  return [
    tableSection('The chance of getting past', ['Passage', 'Chance'], throughRows(result)),
    html`<div class="pair">${leftOver}</div>`,
    tableSection(
      `What ${odds.lowerBound ? 'shrewd' : 'the best play'} picks`,
      ['Maneuver', 'Times, on average'],
      picks,
    ),
  ];
}

function headline({ matchups, odds, withInterrupts, assumptions }: OddsResult): Html {
  const figure = (label: Content, value: string): Html =>
    html`<div>
      <dt>${label}</dt>
      <dd>${value}</dd>
    </div>`;
  const chances = TONES.map((tone) => figure(html`<i class="${tone}"></i>${capitalise(tone)}`, percent(odds[tone])));
  if (withInterrupts) chances.push(figure('Win, with interrupts', percent(withInterrupts.win)));
  return section(
    'The odds',
    html`<dl class="figures">${chances} ${figure(`Mean ${turnsWord(matchups[0])}`, grouped(odds.turns, 1))}</dl>`,
    html`<div class="split" aria-hidden="true">${TONES.map((tone) => bar(tone, odds[tone]))}</div>`,
    endingWarnings(odds).map(alarm),
    notes([describeAccuracy(odds), ...assumptions]),
  );
}

export function oddsPage(result: OddsResult, run: Runner, pool: OddsPool): string {
  const { matchups, odds } = result;
  const [first] = matchups;
  const charts =
    odds.costs || odds.inStory
      ? battleCharts(result)
      : [
          html`<div class="pair">${endingCharts(first, odds, run, pool)}</div>`,
          statWorthChart(first, odds, run, pool),
          maneuverCharts(first, run, pool),
        ];
  return pageOf(matchupTitle(matchups), headline(result), charts);
}

const chanceBar = (label: string, figures: Figures | undefined): Content =>
  figures &&
  html`<div class="chance">
    <span>${label}</span><span class="track" aria-hidden="true">${bar('win', figures.win)}</span
    ><b>${chanceOf(figures)}</b>
  </div>`;

export function surveyPage(survey: Survey): string {
  const { head, rows, warnings, key, caveats } = surveyText(survey);
  const bars = survey.fights.map(
    (fight) =>
      html`<h3>${nameOfFight(fight)}</h3>
        ${chanceBar('Careless', fight.careless)}${chanceBar('Best', fight.best)}`,
  );
  return pageOf(
    'Every fight',
    warnings.length > 0 && section('Worth a look', warnings.map(alarm)),
    section('The chance of winning', bars),
    section('Length and cost', table('All the fights', head, rows), notes(key)),
    caveats.length > 0 && section('What was assumed', notes(caveats)),
  );
}
