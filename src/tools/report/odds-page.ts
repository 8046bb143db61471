import type * as brawlWorkings from '../../modules/brawl/workings';
import type { OddsFlags } from '../../cli/odds/flags';
import type { Runner } from '../../cli/terminal';
import { capitalise } from '../../kernel/words';
import type { Odds } from '../../odds/results';
import { grouped, percent } from '../format';
import type { Figures } from '../odds/compute-odds';
import type { Matchup } from '../odds/matchup';
import { describeAccuracy, endingWarnings, matchupTitle, pickRows, throughRows, turnsWord } from '../odds/odds-text';
import { cssPercent, histogram, TONES } from './charts';
import { endings } from './endings';
import { html, pageOf, section, table, type Html } from './html';
import { pairs } from './pairs';
import { picks } from './picks';
import { statWorth } from './stat-worth';

/** The sections of a battle's report: how far the reader gets, what a win leaves, and what the best play picks. */
export function courseSections(odds: Figures, flags: OddsFlags): Html[] {
  const listing = (title: string, head: string[], rows: string[][]): Html[] =>
    rows.length
      ? [
          section(
            title,
            table(
              title,
              head,
              rows.map((row) => row.slice(0, head.length)),
            ),
          ),
        ]
      : [];
  const leftOver = (odds.costs ?? [])
    .filter(({ left }) => left.length > 1)
    .map(({ name, start, spent, left }) => {
      const chances = new Map(left.map(([amount, chance]) => [amount, chance * odds.win]));
      const summary = `A win leaves ${grouped(start - spent, 1)} of ${grouped(start)}, on average.`;
      return section(`What is left of ${name}`, histogram([{ label: 'Win', tone: 'win', chances }], name, summary));
    });
  return [
    ...listing('The chance of getting past', ['Passage', 'Chance'], throughRows(odds, flags)),
    html`<div class="pair">${leftOver}</div>`,
    ...listing(
      `What ${odds.lowerBound ? 'shrewd' : 'the best play'} picks`,
      ['Maneuver', 'Times, on average'],
      pickRows(odds),
    ),
  ];
}

function headline(matchup: Matchup, odds: Odds, assumptions: string[]): Html {
  const figures = TONES.map(
    (tone) =>
      html`<div>
        <dt><i class="${tone}"></i>${capitalise(tone)}</dt>
        <dd>${percent(odds[tone])}</dd>
      </div>`,
  );
  return section(
    'The odds',
    html`<dl class="figures">
      ${figures}
      <div>
        <dt>Mean ${turnsWord(matchup)}</dt>
        <dd>${grouped(odds.turns, 1)}</dd>
      </div>
    </dl>`,
    html`<div class="split" aria-hidden="true">
      ${TONES.map((tone) => html`<i class="${tone}" style="width:${cssPercent(odds[tone])}"></i>`)}
    </div>`,
    endingWarnings(odds).map((alarm) => html`<p class="alarm">${alarm}</p>`),
    html`<ul class="note">
      ${[describeAccuracy(odds), ...assumptions].map((line) => html`<li>${line}</li>`)}
    </ul>`,
  );
}

function maneuverSections(matchup: Matchup, run: Runner): Html[] {
  const { game, setup } = matchup;
  if (game.ruleset.id !== 'brawl') return [];
  const names = setup.fighters.map(({ name }) => name);
  return [pairs(game.ruleset.configure(setup) as brawlWorkings.Config, names), picks(matchup, run)];
}

export function reportPage(
  matchups: Matchup[],
  odds: Figures,
  assumptions: string[],
  flags: OddsFlags,
  run: Runner,
): string {
  const [first] = matchups;
  const charts = odds.costs
    ? courseSections(odds, flags)
    : [
        html`<div class="pair">${endings(first, odds, run)}</div>`,
        statWorth(first, odds, run),
        maneuverSections(first, run),
      ];
  return pageOf(matchupTitle(matchups), headline(first, odds, assumptions), charts);
}
