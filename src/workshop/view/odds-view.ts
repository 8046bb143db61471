import { percent } from '../../tools/format';
import { view, type Child } from '../../view/dom';
import type { WinChance, Reader } from '../frame/protocol';
import { ALL_READERS, READERS, type FightWithOdds } from '../running/findings';

const SUREST_BOUND = 0.99;

/** An estimate is given no decimal that it cannot stand behind. */
export function winText({ win, margin, lowerBound }: WinChance): string {
  // A sample with no defeat in it proves no certainty.
  if (lowerBound) return `at least ${percent(Math.min(win, SUREST_BOUND), margin ? 0 : 1)}`;
  const chance = percent(win, margin ? 0 : 1);
  return margin && /^\d/.test(chance) ? `about ${chance}` : chance;
}

export function figureView({ figures, isStale }: FightWithOdds, reader: Reader): Child {
  const figure = figures[reader];
  const missing = isStale ? '…' : 'unknown';
  return view(
    'span',
    { class: 'figure', 'data-stale': isStale },
    view('span', { class: 'figure-bar', style: `--win:${Number(figure?.win ?? 0)}` }),
    view('b', {}, figure ? winText(figure) : missing),
  );
}

export const oddsView = (fight: FightWithOdds): Child =>
  ALL_READERS.map((reader) => view('span', { class: 'odds' }, `${READERS[reader]} `, figureView(fight, reader)));
