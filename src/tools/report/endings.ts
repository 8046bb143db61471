import { verdictOf } from '../../kernel/result';
import { capitalise } from '../../kernel/words';
import type { Odds } from '../../odds/results';
import { simulate, type SimulationOptions } from '../../odds/simulate';
import type { Runner } from '../../odds/slices';
import { grouped } from '../format';
import type { Matchup } from '../odds/matchup';
import { turnsWord } from '../odds/odds-text';
import { histogram, quantile, TONES, type Series, type Tone } from './charts';
import { html, note, section, type Html } from './html';

type Counts = Record<Tone, Map<number, number>>;

const noCounts = (): Counts => ({ win: new Map(), lose: new Map(), draw: new Map() });

const count = (counts: Map<number, number>, value: number): unknown => counts.set(value, (counts.get(value) ?? 0) + 1);

function seriesOf(counts: Counts, total: number, labels: Record<Tone, string>): Series[] {
  return TONES.map((tone) => ({
    tone,
    label: labels[tone],
    chances: new Map(
      [...counts[tone]].filter(([, times]) => times > 0).map(([value, times]) => [value, times / total]),
    ),
  })).filter(({ chances }) => chances.size);
}

/** The sections on how long the fight lasts, and on what the winner has left. */
export function endingCharts(matchup: Matchup, odds: Odds, run: Runner): Html[] {
  const { setup, game, request, prepared } = matchup;
  const lengths = noCounts();
  const left = noCounts();
  let tallyName = 'health';
  const onEnd: SimulationOptions['onEnd'] = (state, outcome) => {
    const verdict = verdictOf(outcome);
    count(lengths[verdict], state.turns);
    const [tally] = Object.entries(game.ruleset.tally(state));
    if (!tally || outcome.winner === null) return;
    tallyName = tally[0];
    count(left[verdict], tally[1][outcome.winner]);
  };

  const { fights } = run('Timing the fight', simulate(prepared, game.tactics, { ...request, onEnd }));
  const sampled = note(`An estimate, from ${grouped(fights)} simulated fights.`);

  const word = turnsWord(matchup);
  const byLength = seriesOf(lengths, fights, { win: 'Wins', lose: 'Losses', draw: 'Draws' });
  const [short, middle, long] = [0.05, 0.5, 0.95].map((share) => grouped(quantile(byLength, share)));
  const lengthSummary = `Half of all fights are over within ${middle} ${word}. Nine in ten take from ${short} to ${long}.`;

  const exactLeft = odds.left && {
    win: new Map(odds.left[0].entries()),
    lose: new Map(odds.left[1].entries()),
    draw: new Map(),
  };
  const [first, second, third] = setup.fighters.map(({ name }) => name);
  const labels = { win: `Won by ${first}`, lose: `Won by ${third === undefined ? second : 'another'}`, draw: '' };
  const byLeft = exactLeft ? seriesOf(exactLeft, 1, labels) : seriesOf(left, fights, labels);
  const unit = tallyName === 'health' ? 'Health left' : `${capitalise(tallyName)} at the end`;
  const leftSummary = byLeft
    .map((one) => `${grouped(quantile([one], 0.5))} in a ${one.tone === 'win' ? 'win' : 'loss'}`)
    .join(', and ');

  return [
    section('Fight length', histogram(byLength, capitalise(word), lengthSummary), sampled),
    section(
      unit,
      byLeft.length
        ? [
            histogram(byLeft, unit, `The winner typically ends with ${leftSummary}.`),
            exactLeft ? note('Exact.') : sampled,
          ]
        : html`<p>No fight has a winner left to measure.</p>`,
    ),
  ];
}
