/** A status with a `when` starts and stops of itself, as a boss's phase does. The reader is told as it happens. */
import { isStanding } from '../../../character/character';
import { workingStatuses } from '../../../character/stats';
import type { Battle } from '../rulebook';
import type { Battler } from '../types';

/** Those that the fighter came with. One that was inflicted has been told of already. */
function phasesOf({ book, state }: Battle, fighter: Battler): string[] {
  const { has } = book.kinds[fighter.kind];
  if (!has.length) return [];
  return workingStatuses(book, state, fighter).flatMap(([{ id, when, gear }]) =>
    when && !gear && has.includes(id) ? id : [],
  );
}

export function withPhaseEvents(battle: Battle, change: () => void): void {
  const { state, emit } = battle;
  const before = state.fighters.map((fighter) => isStanding(fighter) && phasesOf(battle, fighter));
  change();
  before.forEach((earlier, seat) => {
    const fighter = state.fighters[seat];
    if (!earlier || state.ending || !isStanding(fighter)) return;
    const now = phasesOf(battle, fighter);
    const isActive = (status: string): boolean => fighter.statuses.some(({ id }) => id === status);
    for (const status of earlier)
      if (!now.includes(status) && isActive(status)) emit?.({ type: 'loses', actor: seat, target: seat, status });
    for (const status of now)
      if (!earlier.includes(status)) emit?.({ type: 'gains', actor: seat, target: seat, status });
  });
}
