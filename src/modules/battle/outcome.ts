import type { Role, Seat } from '../../kernel/fighter';
import type { Options } from '../../kernel/options';
import type { Outcome } from '../../kernel/fight';
import { rulebookOf } from './definitions/compile-rulebook';
import { pairsOf, writePairs } from './definitions/lists';
import type { Rulebook } from './rulebook';
import { scopeOf } from './scope';
import { HEALTH, keyOf, maximumIn, statusNamed } from './stats';
import { isRolled } from './turn/enter';
import type { Battler, Config, State } from './types';

export function outcome(_config: Config, { ending, fighters }: State): Outcome | null {
  if (!ending?.settled) return null;
  const winners: Seat[] = [];
  for (let seat = 0; seat < fighters.length; seat++) if (fighters[seat].side === ending.side) winners.push(seat);
  return { winner: winners[0] ?? null, winners, reason: ending.reason };
}

/** A person gives up for their whole side. */
export function concede(_config: Config, state: State, seat: Seat): void {
  state.ending = { side: 1 - state.fighters[seat].side, reason: 'surrender', settled: false };
}

export const standing = ({ fighters }: State, seat: Seat): boolean =>
  fighters[seat]?.pools[HEALTH] > 0 && fighters[seat].presence !== 'gone';

export const tally = ({ fighters }: State): Record<string, number[]> => ({
  health: fighters.map(({ pools }) => pools[HEALTH]),
});

export function roleOf(config: Config, { fighters }: State, seat: Seat): Role {
  const fighter = fighters[seat];
  const { id, tactics } = rulebookOf(config).kinds[fighter.kind];
  const isAuto = config.auto.length > 0 && (config.auto.includes(id) || config.auto.includes(keyOf(config, fighter)));
  return { side: fighter.side, player: isAuto ? null : fighter.side, tactics };
}

/** The options that a fighter takes on from here. `all` keeps every wound and status, as between fights. */
export function carriedBy(book: Rulebook, state: State, fighter: Battler, all: boolean): Options {
  const { stats, has } = book.kinds[fighter.kind];
  const { options } = book.config.kinds[fighter.kind];
  const pools = book.stats.slice(0, book.pools).map(({ id }, pool) => ({ id, pool, ...stats[pool] }));
  const unbound = pools.filter(({ variable }) => !variable);
  const lost = (pool: number): number => Math.max(0, maximumIn(book, state, fighter, pool) - fighter.pools[pool]);
  const staying = fighter.statuses.filter(
    ({ id, listed }) => !listed && !has.includes(id) && (all || statusNamed(book, id).lasts),
  );
  const keepsWounds = all || book.config.keepWounds;
  const noted = new Map(pairsOf(options.highest, 'health 30'));
  // Wounds mean nothing without the figure that they came off, where the next fight would start from another.
  const needsHighest = ({ id, pool, variable, max, value, startsFull }: (typeof pools)[number]): boolean => {
    if (variable) return max === undefined;
    if (!keepsWounds) return noted.has(id);
    return lost(pool) > 0 && (!startsFull || isRolled(value, scopeOf(book, state, fighter, fighter)));
  };
  const carried: Options = {
    bears: staying.map(({ id, turns, stacks }) => `${id} ${turns}${stacks > 1 ? ` x ${stacks}` : ''}`).join(', '),
    highest: writePairs(pools.filter(needsHighest).map(({ id, pool }) => [id, fighter.highest[pool]])),
  };
  if (keepsWounds) {
    carried.wounds = stats[HEALTH].variable ? 0 : lost(HEALTH);
    carried.spent = writePairs(
      unbound.flatMap(({ id, pool }): [string, number][] => (pool !== HEALTH && lost(pool) ? [[id, lost(pool)]] : [])),
    );
  }
  return Object.fromEntries(
    Object.entries(carried).filter(([keyword, value]) => (value || '') !== (options[keyword] || '')),
  );
}

/** Only the reader's side carries anything on: the next rat is another rat. */
export function aftermath(config: Config, state: State): Options[] {
  return state.fighters.map((fighter) => (fighter.side ? {} : carriedBy(rulebookOf(config), state, fighter, false)));
}
