import { h, type VNode } from 'preact';
import { counted, percent } from '../../tools/format';
import type { FightWithOdds } from '../running/findings';
import { ALL_READERS, READERS, type Figure, type ReaderControls, type WinChance } from '../running/weigh';
import { progressView } from './parts';

const SUREST_BOUND = 0.99;

/** An estimate has no decimal, which its margin would not support. */
export function winText({ win, margin, lowerBound }: WinChance): string {
  // A sample with no defeat in it proves no certainty.
  if (lowerBound) return `at least ${percent(Math.min(win, SUREST_BOUND), margin ? 0 : 1)}`;
  const chance = percent(win, margin ? 0 : 1);
  return margin && /^\d/.test(chance) ? `about ${chance}` : chance;
}

/** It is no longer than the final text, so that lines do not jump. Rounding up keeps the margin true of the rounded figure. */
function estimateText({ win, margin = 0, lowerBound }: WinChance): string {
  const shown = Math.round(win * 100);
  const within = Math.ceil(margin * 100 + Math.abs(win * 100 - shown));
  return `${lowerBound ? '≥' : ''}${shown}% ±${within}`;
}

function textOf({ chance, stage }: Figure): string {
  if (!chance) return stage === 'final' ? 'unknown' : '…';
  return chance.isEstimate ? estimateText(chance) : winText(chance);
}

export function figureView({ figures }: FightWithOdds, reader: ReaderControls): VNode {
  const { chance, stage, progress } = figures[reader];
  return (
    <span class="figure" data-stale={stage === 'final' ? undefined : stage}>
      <span class="figure-bar" style={`--win:${Number(chance?.win ?? 0)};--done:${Number(progress)}`} />
      <b>{textOf(figures[reader])}</b>
    </span>
  );
}

export const oddsView = (fight: FightWithOdds): VNode[] =>
  ALL_READERS.map((reader) => (
    <span class="odds">
      {READERS[reader]} {figureView(fight, reader)}
    </span>
  ));

/** It keeps its line when all is done, so that the form below stays under the finger. */
export function weighingView(fights: readonly FightWithOdds[]): VNode {
  const figures = fights.flatMap(({ figures }) => Object.values(figures));
  const left = fights.filter(({ isDone }) => !isDone).length;
  const done = figures.reduce((sum, { progress }) => sum + progress, 0) / figures.length;
  return (
    <p class="note">
      {left ? progressView(`${counted(left, 'fight')} to go; ± is a first estimate`, done) : 'The odds are up to date.'}
    </p>
  );
}
