import type { Options } from '../kernel/options';

/** The statuses that need no definition, as the options of `<<status>>`. */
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
