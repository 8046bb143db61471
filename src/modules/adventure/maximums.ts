/** What becomes of a member's pools when a level, a point or a piece of gear moves their maximums. */
import { setPool } from '../../character/change';
import { HEALTH } from '../../character/character';
import { maximumIn } from '../../character/stats';
import type { App } from '../../play/app';
import { campOf, type Camp, type Ledger } from './camp';
import { careerOf, type Career } from './career';

export function maximumsIn({ battle: { book, state } }: Camp, seat: number = 0): number[] {
  return state.fighters[seat].pools.map((_, pool) => maximumIn(book, state, state.fighters[seat], pool));
}

/** The one member of `before`, with another career. A bound pool must not take what old gear added for its own maximum. */
export function campAfter(app: App, { battle: { book, state } }: Camp, career: Career): Camp {
  const [{ kind, highest }] = state.fighters;
  const bound = book.kinds[kind].stats.flatMap(({ variable, max }, pool) =>
    variable && max === undefined ? [[variable, highest[pool]]] : [],
  );
  return campOf(app, [career], { rules: book.config.id, story: Object.fromEntries(bound) });
}

/**
 * Runs `change`. Growth raises a pool by as much as its maximum, but raises nobody who has fallen. Gear only ever cuts a
 * pool to its new maximum, so putting it on and off neither heals nor fells.
 */
export function movingMaximums(
  app: App,
  id: string,
  cause: 'growth' | 'gear',
  change: () => void,
  { ledger, rules }: { ledger?: Ledger; rules?: string } = {},
): void {
  const before = campOf(app, [careerOf(app, id)], { rules });
  before.keep(ledger);
  change();
  const after = campAfter(app, before, careerOf(app, id));
  const [old, maximums] = [maximumsIn(before), maximumsIn(after)];
  before.battle.state.fighters[0].pools.forEach((left, pool) => {
    const rise = maximums[pool] - old[pool];
    const rises = cause === 'growth' && (pool !== HEALTH || left > 0);
    setPool(after.battle, 0, pool, rise < 0 ? Math.min(left, maximums[pool]) : left + (rises ? rise : 0));
  });
  after.keep(ledger);
}
