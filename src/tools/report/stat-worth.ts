import { signed } from '../../kernel/notation';
import { capitalise } from '../../kernel/words';
import type { Odds } from '../../odds/results';
import type { Runner } from '../../odds/slices';
import { catchMistake, orMistake } from '../attempt';
import { percent } from '../format';
import { targetName, type Change } from '../odds/changes';
import type { Matchup } from '../odds/matchup';
import { subjectOf } from '../odds/odds-jobs';
import { startOneOfMany, type OddsPool } from '../odds/start-odds';
import { bar } from './charts';
import { html, note, section, table, type Content, type Html } from './html';

interface StatChange {
  owner: string;
  label: string;
  change: Change;
}

/** One point, or about an eighth of a large stat, where one point would not show. */
const stepFor = (value: number): number => (value < 20 ? 1 : 5 * Math.round(value / 40));

const labelOf = (option: string): string => (option.length < 3 ? option.toUpperCase() : capitalise(option));

/** A stat is a number that every fighter has some of. In a fight of many, the first opponent stands for the rest. */
function statChanges({ game, setup }: Matchup): StatChange[] {
  const stats = Object.entries(game.ruleset.fighterOptions ?? {}).filter(
    ([, spec]) => spec.type === 'integer' && Number(spec.default) > 0,
  );
  const [first, second] = setup.fighters;
  return (first.id === second.id ? [first] : [first, second]).flatMap(({ id, name, options }) =>
    stats.flatMap(([option, { min = 0, max = 0 }]) => {
      const value = Number(options[option]);
      return [stepFor(value), -stepFor(value)]
        .filter((step) => value + step >= min && value + step <= max)
        .map((step): StatChange => ({
          owner: name,
          label: `${labelOf(option)} ${signed(step)}`,
          change: { kind: 'fighter', id, option, value: value + step },
        }));
    }),
  );
}

export function statWorthChart(matchup: Matchup, odds: Odds, run: Runner, pool: OddsPool): Html {
  const title = 'What each stat is worth';
  const untried: string[] = [];
  const started = statChanges(matchup).map((each) => ({
    ...each,
    // Some cannot be played: a Health too great for `perfect`, say.
    task: orMistake(() => startOneOfMany(subjectOf([matchup.with(each.change)], pool), {})),
  }));
  const tried = started.flatMap(({ owner, label, change, task }) => {
    const result =
      typeof task === 'string' ? task : run(`Trying ${targetName(change)}=${change.value}`, catchMistake(task.wait));
    if (typeof result !== 'string') return { owner, label, ...result };
    untried.push(`${label} for ${owner} could not be tried. ${result}`);
    return [];
  });
  if (!tried.length) return section(title, html`<p>Under these rules fighters have no stats.</p>`);

  const widest = Math.max(0.01, ...tried.map(({ win }) => Math.abs(win - odds.win)));
  const row = ({ label, win }: (typeof tried)[number]): Content[] => {
    const gain = win - odds.win;
    const swing = bar(gain < 0 ? 'lose' : 'win', Math.abs(gain) / widest / 2);
    const points = `${gain < -0.0005 ? '−' : '+'}${Math.abs(gain * 100).toFixed(1)}`;
    return [
      label,
      html`<span class="swing"><span aria-hidden="true">${swing}</span><b>${points}</b></span>`,
      percent(win),
    ];
  };
  const tables = [...new Set(tried.map(({ owner }) => owner))].map((owner) => {
    const rows = tried.filter((each) => each.owner === owner).map(row);
    return table(`Changes to ${owner}`, ['Change', 'Points of win rate', 'Win'], rows);
  });
  const margin = Math.max(...tried.map((each) => each.margin ?? 0));
  return section(
    title,
    html`<p>How the win rate, now ${percent(odds.win)}, moves with one change at a time.</p>`,
    html`<div class="pair stats">${tables}</div>`,
    untried.map(note),
    note(margin ? `Estimates, each with a 95% margin of up to ±${percent(margin)}.` : 'Exact.'),
  );
}
