import { POWER_IDS } from './powers';
import type { Pick, PowerId, Stance } from './types';

/** A pick as an option: "all-out 1,2 double heal". */
export function writePick({ stance, targets, powers }: Pick): string {
  return [stance, targets, ...POWER_IDS.filter((id) => powers.includes(id))].join(' ');
}

// Opponents read every option in every round, and there are only so many picks.
const picks = new Map<string, Readonly<Pick>>();

/** The result is shared, so it must not be changed. */
export function readPick(option: string): Readonly<Pick> {
  let pick = picks.get(option);
  if (!pick) {
    const [stance, targets, ...powers] = option.split(' ');
    pick = { stance: stance as Stance, targets: targets.split(',').map(Number), powers: powers as PowerId[] };
    picks.set(option, pick);
  }
  return pick;
}
