import { carriedChanges } from '../../character/carry-over';
import { HEALTH, isRemaining, keyOf } from '../../character/character';
import type { Outcome } from '../../kernel/fight';
import type { Role, Seat } from '../../kernel/fighter';
import type { Options } from '../../kernel/options';
import { rulebookOf } from './definitions/compile-rulebook';
import { IN_PARTY, type Battler, type Config, type State } from './types';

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

export const standing = ({ fighters }: State, seat: Seat): boolean => seat in fighters && isRemaining(fighters[seat]);

export const tally = ({ fighters }: State): Record<string, number[]> => ({
  health: fighters.map(({ pools }) => pools[HEALTH]),
});

/** Which person plays a fighter, if there are so many. */
export function playerOf(config: Config, fighter: Battler): number | null {
  const { id } = config.kinds[fighter.kind];
  const isAuto = config.auto.length > 0 && (config.auto.includes(id) || config.auto.includes(keyOf(config, fighter)));
  return isAuto ? null : fighter.side;
}

export function roleOf(config: Config, { fighters }: State, seat: Seat): Role {
  const fighter = fighters[seat];
  const { tactics } = rulebookOf(config).kinds[fighter.kind];
  return { side: fighter.side, player: playerOf(config, fighter), tactics };
}

export const keepsWounds = ({ keepWounds, kinds }: Config, { kind }: Battler): boolean =>
  keepWounds ?? IN_PARTY in kinds[kind].options;

/** Only the reader's side carries anything on: the next rat is another rat. */
export function aftermath(config: Config, state: State): Options[] {
  return state.fighters.map((fighter) =>
    fighter.side ? {} : carriedChanges(rulebookOf(config), state, fighter, { wounds: keepsWounds(config, fighter) }),
  );
}
