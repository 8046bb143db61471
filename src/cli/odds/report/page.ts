import { capitalise } from '../../../core/words';
import type { Odds } from '../../../odds/odds';
import type { Config } from '../../../rulesets/brawl/types';
import { alarmsOf, standingOf, titleOf, turnsWord } from '../assumptions';
import { grouped, percent } from '../format';
import type { Matchup } from '../matchup';
import type { Runner } from '../progress';
import { size, TONES } from './charts';
import { endings } from './endings';
import { html, section, type Html } from './html';
import { pairs } from './pairs';
import { picks } from './picks';
import { statWorth } from './stat-worth';
import { STYLES } from './styles';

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
  return [pairs(game.ruleset.configure(setup) as Config, names), picks(matchup, run)];
}

/** One page that needs no script and no other file. */
export function reportPage(matchup: Matchup, odds: Odds, assumptions: string[], run: Runner): string {
  const title = titleOf(matchup);
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}: odds</title>
        <style>
          ${{ markup: STYLES }}
        </style>
      </head>
      <body>
        <main>
          <h1>${title}</h1>
          ${headline(matchup, odds, assumptions)}
          <div class="pair">${endings(matchup, odds, run)}</div>
          ${statWorth(matchup, odds, run)}${maneuverSections(matchup, run)}
        </main>
      </body>
    </html> `.markup;
}
