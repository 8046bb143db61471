import type { AttackGrid, AttackResult, PickShares, PickStudy } from '../../kernel/odds-report';
import type { Runner } from '../../odds/slices';
import { grouped, listed, percent } from '../format';
import type { Matchup } from '../odds/matchup';
import { subjectOf } from '../odds/odds-jobs';
import type { OddsPool } from '../odds/start-odds';
import { bar, cssPercent } from './charts';
import { alarm, html, note, section, table, type Content, type Html } from './html';

/** Where the result is all but settled any pick will do, so even a useless maneuver has some share. */
const NEVER = 1e-4;

function attackChart(grids: AttackGrid[], { setup }: Matchup): Html {
  const results = grids.flatMap(({ attacks }) => attacks.flatMap(({ againstEach }) => againstEach));
  const most = Math.max(...results.map(({ damage }) => damage)) || 1;
  const tables = grids.map(({ attacks, defenses }, seat) => {
    const caption = `Attacks by ${setup.fighters[seat].name}`;
    if (!attacks.length) return html`<p>${caption}: none.</p>`;
    const cell = ({ hit, damage }: AttackResult): Html =>
      html`<span class="heat ${seat ? 'theirs' : 'ours'}" style="--heat:${cssPercent((damage / most) * 0.5)}"
        ><b>${grouped(damage, damage && damage < 0.1 ? 3 : 1)}<span class="unseen"> damage,</span></b>
        ${percent(hit, hit && hit < 0.05 ? 2 : 0)} hit</span
      >`;
    const rows = attacks.map(({ name, againstEach }) => [name, ...againstEach.map(cell)]);
    return table(caption, ['Attack', ...defenses], rows);
  });
  return section(
    'Each attack against each defense',
    html`<p>
      The mean damage of one attack, misses included, and its chance to hit. A stronger colour is more damage.
    </p>`,
    html`<div class="pair heats">${tables}</div>`,
    note('Exact, in the middle of the room and with no penalty from the turn before.'),
  );
}

function shareCell(shares: PickShares | undefined, id: string, seat: number): Content {
  const share = shares?.get(id);
  if (share === undefined) return shares ? 'not on offer' : 'unknown';
  return html`<span class="share"
    ><span aria-hidden="true">${bar(seat ? 'lose' : 'win', share)}</span
    ><b>${share < NEVER ? 'never' : percent(share)}</b></span
  >`;
}

function picksChart(study: PickStudy | string, matchup: Matchup, run: Runner, pool: OddsPool): Html {
  const { fighters } = matchup.setup;
  const title = 'Which maneuvers are worth picking';
  if (typeof study === 'string') return section(title, html`<p>This fight is too large to say: ${study}.</p>`);
  const subject = subjectOf([matchup], pool);
  const [perfect, ...replies] = [null, ...fighters.keys()].map((seat) => subject.start('picks', seat));
  const inPerfectPlay = run('Solving perfect play', perfect.wait());

  const verdicts: Html[] = [];
  const tables = fighters.map(({ name }, seat) => {
    const inReply = run('Finding the best reply', replies[seat].wait());
    const columns = [inReply?.[seat], inPerfectPlay?.[seat]];
    const useless = study.maneuvers[seat].flatMap(({ id, name }) => {
      const known = columns.flatMap((shares) => shares?.get(id) ?? []);
      return known.length && known.every((share) => share < NEVER) ? name : [];
    });
    if (useless.length) verdicts.push(alarm(`Never worth picking for ${name}: ${listed(useless)}.`));
    return table(
      `Picks by ${name}`,
      ['Maneuver', `Against ${fighters[1 - seat].options.tactics}`, 'Perfect play'],
      study.maneuvers[seat].map(({ id, name }) => [name, ...columns.map((shares) => shareCell(shares, id, seat))]),
    );
  });

  return section(
    title,
    verdicts.length ? verdicts : html`<p><b>Every maneuver on offer is worth picking at some point.</b></p>`,
    html`<p>
      Each maneuver's share of a fighter's attacks or defenses: in the best reply to the other's tactics, and when both
      play perfectly.
    </p>`,
    html`<div class="pair shares">${tables}</div>`,
    html`<p class="note">
      Exact${study.cuts.length > 0 && `, for this fight ${listed(study.cuts)}`}. “Never” is under one pick in 10,000. Of
      two maneuvers that are just as good, the first listed gets the picks.
    </p>`,
  );
}

/** None, for rules that give no data for them. */
export function maneuverCharts(matchup: Matchup, run: Runner, pool: OddsPool): Html[] {
  const { game, setup, request } = matchup;
  const data = game.ruleset.oddsReport;
  if (!data) return [];
  return [
    attackChart(data.attackGrids(setup), matchup),
    picksChart(data.studyPicks(setup, request.ask), matchup, run, pool),
  ];
}
