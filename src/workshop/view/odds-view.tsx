import { h, type VNode } from 'preact';
import { percent } from '../../tools/format';
import { flag } from '../../view/dom';
import type { ReaderControls, WinChance } from '../frame/protocol';
import { ALL_READERS, READERS, type FightWithOdds } from '../running/findings';

const SUREST_BOUND = 0.99;

/** An estimate has no decimal, which its margin would not support. */
export function winText({ win, margin, lowerBound }: WinChance): string {
  // A sample with no defeat in it proves no certainty.
  if (lowerBound) return `at least ${percent(Math.min(win, SUREST_BOUND), margin ? 0 : 1)}`;
  const chance = percent(win, margin ? 0 : 1);
  return margin && /^\d/.test(chance) ? `about ${chance}` : chance;
}

export function figureView({ figures, isStale }: FightWithOdds, reader: ReaderControls): VNode {
  const figure = figures[reader];
  const missing = isStale ? '…' : 'unknown';
  return (
    <span class="figure" data-stale={flag(isStale)}>
      <span class="figure-bar" style={`--win:${Number(figure?.win ?? 0)}`} />
      <b>{figure ? winText(figure) : missing}</b>
    </span>
  );
}

export const oddsView = (fight: FightWithOdds): VNode[] =>
  ALL_READERS.map((reader) => (
    <span class="odds">
      {READERS[reader]} {figureView(fight, reader)}
    </span>
  ));
