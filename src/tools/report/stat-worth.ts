import type { Runner } from '../../cli/terminal';
import { factsOf, messageOf } from '../../kernel/mistake';
import { signed } from '../../kernel/notation';
import { capitalise } from '../../kernel/words';
import type { Odds } from '../../odds/results';
import { percent } from '../format';
import { targetName, type Change } from '../odds/changes';
import { oddsIn, type Matchup } from '../odds/matchup';
import { cssPercent } from './charts';
import { html, section, table, type Html } from './html';

interface Nudge {
  owner: string;
  label: string;
  odds: Odds;
}

/** One point, or about an eighth of a large stat, where one point would not show. */
const stepFor = (value: number): number => (value < 20 ? 1 : 5 * Math.round(value / 40));

const labelOf = (option: string): string => (option.length < 3 ? option.toUpperCase() : capitalise(option));

/** The odds with one stat changed, or why that cannot be played: a Health too great for `perfect`, say. */
function tryWith(matchup: Matchup, change: Change, run: Runner): Odds | string {
  try {
    return run(`Trying ${targetName(change)}=${change.value}`, oddsIn(matchup.with(change)));
  } catch (error) {
    if (factsOf(error)) return messageOf(error);
    throw error;
  }
}

/** A stat is a number that every fighter has some of. In a fight of many, the first opponent stands for the rest. */
function nudgesOf(matchup: Matchup, run: Runner, untried: string[]): Nudge[] {
  const stats = Object.entries(matchup.game.ruleset.fighterOptions ?? {}).filter(
    ([, spec]) => spec.type === 'integer' && Number(spec.default) > 0,
  );
  const [first, second] = matchup.setup.fighters;
  return (first.id === second.id ? [first] : [first, second]).flatMap(({ id, name, options }) =>
    stats.flatMap(([option, { min = 0, max = 0 }]) => {
      const value = Number(options[option]);
      return [stepFor(value), -stepFor(value)].flatMap((step) => {
        const odds =
          value + step >= min &&
          value + step <= max &&
          tryWith(matchup, { kind: 'fighter', id, option, value: value + step }, run);
        const label = `${labelOf(option)} ${signed(step)}`;
        if (typeof odds === 'string') untried.push(`${label} for ${name} could not be tried. ${odds}`);
        return typeof odds === 'object' ? { owner: name, label, odds } : [];
      });
    }),
  );
}

export function statWorth(matchup: Matchup, odds: Odds, run: Runner): Html {
  const title = 'What each stat is worth';
  const untried: string[] = [];
  const nudges = nudgesOf(matchup, run, untried);
  if (!nudges.length) return section(title, html`<p>Under these rules fighters have no stats.</p>`);
  const widest = Math.max(0.01, ...nudges.map((nudge) => Math.abs(nudge.odds.win - odds.win)));
  const row = ({ label, odds: { win } }: Nudge): Html[] => {
    const change = win - odds.win;
    const bar = html`<i
      class="${change < 0 ? 'lose' : 'win'}"
      style="width:${cssPercent(Math.abs(change) / widest / 2)}"
    ></i>`;
    const points = `${change < -0.0005 ? '−' : '+'}${Math.abs(change * 100).toFixed(1)}`;
    return [
      html`${label}`,
      html`<span class="swing"><span aria-hidden="true">${bar}</span><b>${points}</b></span>`,
      html`${percent(win)}`,
    ];
  };
  const tables = [...new Set(nudges.map(({ owner }) => owner))].map((owner) =>
    table(
      `Changes to ${owner}`,
      ['Change', 'Points of win rate', 'Win'],
      nudges.filter((nudge) => nudge.owner === owner).map(row),
    ),
  );
  const margin = Math.max(...nudges.map((nudge) => nudge.odds.margin ?? 0));
  return section(
    title,
    html`<p>How the win rate, now ${percent(odds.win)}, moves with one change at a time.</p>`,
    html`<div class="pair stats">${tables}</div>`,
    ...untried.map((line) => html`<p class="note">${line}</p>`),
    html`<p class="note">${margin ? `Estimates, each with a 95% margin of up to ±${percent(margin)}.` : 'Exact.'}</p>`,
  );
}
