import type * as brawlWorkings from '../../modules/brawl/workings';
import type { Runner } from '../../cli/terminal';
import { listed, percent } from '../format';
import type { Matchup } from '../odds/matchup';
import { cssPercent } from './charts';
import { html, section, table, type Content, type Html } from './html';
import { maneuverName } from './pairs';
import { studyOf, usageInBestReply, usageInPerfectPlay } from './usage';

const TITLE = 'Which maneuvers are worth picking';
/** Where the result is all but settled any pick will do, so even a useless maneuver has some share. */
const NEVER = 1e-4;

export function picks(matchup: Matchup, run: Runner): Html {
  const study = studyOf(matchup);
  if (typeof study === 'string') return section(TITLE, html`<p>This fight is too large to say: ${study}.</p>`);
  const { bout, cuts } = study;
  const config = bout.config as brawlWorkings.Config;
  const { fighters } = matchup.setup;
  const inPerfectPlay = run('Solving perfect play', usageInPerfectPlay(bout));

  const verdicts: Html[] = [];
  const tables = fighters.map(({ name }, seat) => {
    const inReply = run('Finding the best reply', usageInBestReply(bout, seat, matchup.game.tactics[1 - seat]));
    const usages = [inReply?.[seat], inPerfectPlay?.[seat]];
    const { attacks, defenses } = config.fighters[seat];
    const useless: string[] = [];
    const rows = [...attacks, ...defenses].map((id): Content[] => {
      const label = maneuverName(config, id);
      const shares = usages.map((usage) => usage?.get(id));
      if (shares.some((share) => share !== undefined) && shares.every((share = 0) => share < NEVER))
        useless.push(label);
      const cell = (share: number | undefined, column: number): Content =>
        share === undefined
          ? usages[column]
            ? 'not on offer'
            : 'unknown'
          : html`<span class="share"
              ><span aria-hidden="true"
                ><i class="${seat ? 'lose' : 'win'}" style="width:${cssPercent(share)}"></i></span
              ><b>${share < NEVER ? 'never' : percent(share)}</b></span
            >`;
      return [label, ...shares.map(cell)];
    });
    if (useless.length) verdicts.push(html`<p class="alarm">Never worth picking for ${name}: ${listed(useless)}.</p>`);
    return table(
      `Picks by ${name}`,
      ['Maneuver', `Against ${fighters[1 - seat].options.tactics}`, 'Perfect play'],
      rows,
    );
  });

  return section(
    TITLE,
    verdicts.length ? verdicts : html`<p><b>Every maneuver on offer is worth picking at some point.</b></p>`,
    html`<p>
      Each maneuver's share of a fighter's attacks or defenses: in the best reply to the other's tactics, and when both
      play perfectly.
    </p>`,
    html`<div class="pair shares">${tables}</div>`,
    html`<p class="note">
      Exact${cuts.length > 0 && `, for this fight ${listed(cuts)}`}. “Never” is under one pick in 10,000. Of two
      maneuvers that are just as good, the first listed gets the picks.
    </p>`,
  );
}
