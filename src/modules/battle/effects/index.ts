import { backlash } from './backlash';
import { cures } from './cures';
import { damage } from './damage';
import { drain } from './drain';
import type { EffectType } from './effect-type';
import { heal } from './heal';
import { inflicts } from './inflicts';
import { leaves } from './leaves';
import { restores } from './restores';
import { summons } from './summons';

/** Buttons and Rules name a maneuver's effects in this order. */
export const EFFECTS: readonly EffectType[] = [
  // One line each.
  damage,
  heal,
  restores,
  inflicts,
  cures,
  summons,
  leaves,
  drain,
  backlash,
];
