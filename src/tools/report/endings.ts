import { capitalise } from '../../kernel/words';
import type { Odds } from '../../odds/results';
import type { Runner } from '../../odds/slices';
import { grouped } from '../format';
import { count, noCounts, type Counts } from '../odds/count-endings';
import type { Matchup } from '../odds/matchup';
import { subjectOf } from '../odds/odds-jobs';
import { turnsWord } from '../odds/odds-text';
import { startInParts, type OddsPool } from '../odds/start-odds';
import { histogram, quantile, TONES, type Series, type Tone } from './charts';
import { html, note, section, type Html } from './html';

function total(parts: Counts[]): Counts {
  const all = noCounts();
  for (const part of parts)
    for (const tone of TONES) for (const [value, times] of part[tone]) count(all[tone], value, times);
  return all;
}

function seriesOf(counts: Counts, fights: number, labels: Record<Tone, string>): Series[] {
  return TONES.map((tone) => ({
    tone,
    label: labels[tone],
    chances: new Map(
      [...counts[tone]].filter(([, times]) => times > 0).map(([value, times]) => [value, times / fights]),
    ),
  })).filter(({ chances }) => chances.size);
}

/** The sections on how long the fight lasts, and on what the winner has left. */
export function endingCharts(matchup: Matchup, odds: Odds, run: Runner, pool: OddsPool): Html[] {
  const { setup } = matchup;
  const subject = subjectOf([matchup], pool);
  const counting = startInParts(subject, false, (part) => subject.start('endings', part));
  const parts = run('Timing the fight', counting.wait());
  const fights = parts.reduce((sum, part) => sum + part.fights, 0);
  const [lengths, left] = [total(parts.map((part) => part.lengths)), total(parts.map((part) => part.left))];
  const tallyName = parts.find((part) => part.tallyName)?.tallyName ?? 'health';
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
