import type { Figures } from '../odds/compute-odds';
import {
  caveatsOf,
  cellsOf,
  chanceOf,
  keyTo,
  nameOfFight,
  SURVEY_HEAD,
  warningsOf,
  type Survey,
} from '../odds/survey-text';
import { cssPercent } from './charts';
import { html, pageOf, section, table, type Html } from './html';

const bar = (label: string, figures: Figures | undefined): Html | undefined =>
  figures &&
  html`<div class="chance">
    <span>${label}</span
    ><span class="track" aria-hidden="true"><i class="win" style="width:${cssPercent(figures.win)}"></i></span
    ><b>${chanceOf(figures)}</b>
  </div>`;

const notes = (lines: string[]): Html =>
  html`<ul class="note">
    ${lines.map((line) => html`<li>${line}</li>`)}
  </ul>`;

export function surveyPage(survey: Survey): string {
  const warnings = warningsOf(survey);
  const caveats = caveatsOf(survey);
  return pageOf(
    'Every fight',
    warnings.length > 0 &&
      section(
        'Worth a look',
        warnings.map((warning) => html`<p class="alarm">${warning}</p>`),
      ),
    section(
      'The chance of winning',
      survey.fights.map(
        (fight) =>
          html`<h3>${nameOfFight(fight)}</h3>
            ${bar('Careless', fight.careless)}${bar('Best', fight.best)}`,
      ),
    ),
    section('Length and cost', table('All the fights', SURVEY_HEAD, survey.fights.map(cellsOf)), notes(keyTo(survey))),
    caveats.length > 0 && section('What was assumed', notes(caveats)),
  );
}
