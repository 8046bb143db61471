import { LIMITS } from '../../kernel/limits';
import { choice, flag, integer, text, type Options, type OptionTable } from '../../kernel/options';
import { READINGS } from './to-hit';

export const fighterOptions: OptionTable = {
  skill: integer(-LIMITS.stat, LIMITS.stat, 6),
  toughness: integer(0, LIMITS.stat, 8),
  health: { ...integer(1, LIMITS.health, 40), mistakenFor: 'hp' },
  wounds: integer(0, LIMITS.health, 0),
  attacks: { type: 'ids', default: ['punch', 'kick', 'knife'] },
  defenses: { type: 'ids', default: ['block', 'dodge', 'retreat'] },
};

export const fightOptions: OptionTable = {
  first: { type: 'id' },
  'keep-wounds': flag(false),
  'to-hit': choice(Object.keys(READINGS), 'opposed'),
  room: integer(1, LIMITS.room, 3),
  'cornered-penalty': integer(0, LIMITS.stat, 0),
};

const bonus = integer(-LIMITS.stat, LIMITS.stat, 0);

/** The options of `<<maneuver>>` that belong to one kind. A dice option must be given. */
export const kindOptions: Readonly<Record<string, OptionTable>> = {
  attack: { bonus, damage: { type: 'dice' }, push: integer(0, 2 * LIMITS.room, 0) },
  defense: {
    bonus,
    soak: integer(-LIMITS.stat, LIMITS.stat, 0),
    step: integer(0, 2 * LIMITS.room, 0),
    penalty: integer(-LIMITS.stat, LIMITS.stat, 0),
  },
  item: { heal: { type: 'dice' } },
};

export const anyKindOptions: OptionTable = {
  kind: choice(Object.keys(kindOptions)),
  name: { ...text(), mayBeBlank: true },
  uses: integer(0, LIMITS.stat),
  when: { type: 'condition' },
  supply: { type: 'variable' },
};

export const maneuverOptions: OptionTable = Object.assign({}, anyKindOptions, ...Object.values(kindOptions));

export const STOCK_MANEUVERS: Readonly<Record<string, Options>> = {
  punch: { kind: 'attack', bonus: 1, damage: '4d6' },
  kick: { kind: 'attack', bonus: 0, damage: '5d6' },
  knife: { kind: 'attack', bonus: -2, damage: '7d6' },
  block: { kind: 'defense', bonus: 0, soak: 3 },
  dodge: { kind: 'defense', bonus: 1 },
  retreat: { kind: 'defense', bonus: 2, step: 1, penalty: 2 },
};
