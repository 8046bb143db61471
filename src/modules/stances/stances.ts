import type { Rules, Stance } from './types';

export const STANCES: readonly Stance[] = ['all-out', 'careful', 'defend'];

/** The stance that each one gets the better of. */
export const BEATS: Record<Stance, Stance> = { 'all-out': 'careful', careful: 'defend', defend: 'all-out' };

/** The table of meetings, read for one fighter, whose total is `lead` above their target's. */
export function meet(
  rules: Rules,
  mine: Stance,
  theirs: Stance,
  lead: number,
  split: boolean = false,
): [damage: number, bonus: number] {
  const beats = BEATS[mine] === theirs;
  if (mine === 'defend')
    return [0, beats ? rules['defend-bonus'] : mine === theirs && lead > 0 ? rules['taunt-bonus'] : 0];
  const lands = beats || (mine === theirs && lead >= 0);
  return [
    lands ? rules[mine === 'careful' ? 'careful-damage' : split ? 'split-damage' : 'all-out-damage'] : 0,
    beats && mine === 'careful' ? rules['careful-bonus'] : 0,
  ];
}
