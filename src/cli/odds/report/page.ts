import type { brawlWorkings } from '../../../catalog';
import { capitalise } from '../../../kernel/words';
import { grouped, percent } from '../../../tools/format';
import type { Odds } from '../../../odds/results';
import type { Matchup } from '../../../tools/matchup';
import type { Figures } from '../../../tools/work-out';
import { alarmsOf, standingOf, titleOf, turnsWord } from '../assumptions';
import type { OddsFlags } from '../flags';
import type { Runner } from '../progress';
import { size, TONES } from './charts';
import { courseSections } from './course';
import { endings } from './endings';
import { pageOf } from './frame';
import { html, section, type Html } from './html';
import { pairs } from './pairs';
import { picks } from './picks';
import { statWorth } from './stat-worth';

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
      ${TONES.map((tone) => html`<i class="${tone}" style="width:${size(odds[tone])}"></i>`)}
    </div>`,
    alarmsOf(odds).map((alarm) => html`<p class="alarm">${alarm}</p>`),
    html`<ul class="note">
      ${[standingOf(odds), ...assumptions].map((line) => html`<li>${line}</li>`)}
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
  return pageOf(titleOf(matchups), headline(first, odds, assumptions), charts);
}
