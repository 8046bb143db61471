/** What battles have without being told, as the options of `<<maneuver>>` and `<<status>>`. */
import type { Options } from '../../../kernel/options';

const LUCK: Options = { name: 'Test your Luck', cost: 'luck 1', roll: '2d6', hit: 'roll <= luck' };

export const STOCK_MANEUVERS: Readonly<Record<string, Options>> = {
  attack: { damage: '1d4', weight: 2 },
  lunge: { damage: '3d6 + 2', windup: 1, cooldown: 3 },
  strike: { damage: '2d6 + 3' },
  smash: { damage: '2d6', inflicts: ['stun'], chance: 75, cooldown: 2 },
  sweep: { damage: '2d6', target: 'all-foes', cooldown: 2 },
  guard: { target: 'self', inflicts: ['guarding'] },
  'second-wind': { target: 'self', heal: '3d6 + 4', uses: 2 },
  dodge: { target: 'self', inflicts: ['dodging'] },
  'lucky-blow': { ...LUCK, on: 'wounds', harm: 'damage + if(hit, 2, -1)' },
  'lucky-escape': { ...LUCK, on: 'wounded', harm: 'damage + if(hit, -1, 1)' },
};

export const STOCK_STATUSES: Readonly<Record<string, Options>> = {
  poison: { damage: '1d4', turns: 3 },
  regeneration: { heal: '1d4', turns: 3 },
  stun: { skip: true, turns: 1 },
  sleep: { skip: true, turns: 3, until: 'hurt' },
  guarding: { name: 'On guard', boost: 'armor 6, crit 45', turns: 1 },
  dodging: { boost: 'guarded 1', turns: 1, when: "not (loses-turns or counts-as('restrained'))" },
  poisoned: { boost: 'disadvantage 1' },
  frightened: { boost: 'disadvantage 1' },
  blinded: { boost: 'disadvantage 1, exposed 1' },
  restrained: { boost: 'disadvantage 1, exposed 1' },
  prone: { boost: 'disadvantage 1, exposed 1', turns: 1 },
  invisible: { boost: 'advantage 1, guarded 1' },
  stunned: { skip: true, boost: 'exposed 1', turns: 1 },
};
