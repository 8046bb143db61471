import type { Hook, Technique } from '../types';
import type { Stage } from '../stages';
import { bait } from './bait';
import { bluff } from './bluff';
import { cheat } from './cheat';
import { deathArt } from './death-art';
import { fortunesReversal } from './fortunes-reversal';
import { hailMary } from './hail-mary';
import { juice } from './juice';
import { juke } from './juke';
import { mirror } from './mirror';
import { psycheOut } from './psyche-out';
import { read } from './read';
import { rebuke } from './rebuke';
import { southpaw } from './southpaw';
import { switchHands } from './switch';

/** The first twelve are in the order of the d12. The id "none" has no entry. */
export const TECHNIQUES: Readonly<Record<string, Technique | undefined>> = {
  bait,
  'death-art': deathArt,
  'fortunes-reversal': fortunesReversal,
  'hail-mary': hailMary,
  juice,
  juke,
  mirror,
  'psyche-out': psycheOut,
  read,
  rebuke,
  southpaw,
  switch: switchHands,
  cheat,
  bluff,
};

export const TECHNIQUE_IDS = Object.keys(TECHNIQUES);
export const ROLLED_TECHNIQUES = 12;

export function hookOf(technique: string, stage: Stage): Hook | undefined {
  return TECHNIQUES[technique]?.at[stage];
}
