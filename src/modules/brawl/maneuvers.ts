import { ACTING_OPTIONS, lookOf } from '../../kernel/acting';
import { getOwn, withoutUndefined } from '../../kernel/json';
import { LIMITS } from '../../kernel/limits';
import { Mistake } from '../../kernel/mistake';
import { parseRoll, type Roll } from '../../kernel/notation';
import { choice, integer, readAgain, text, withDefaults, type Options, type OptionTable } from '../../kernel/options';
import { unknownName } from '../../kernel/unknown-name';
import { capitalise, type Say } from '../../kernel/words';
import type { Config, Defense, Maneuver } from './brawl-types';

const modifier = integer(-LIMITS.stat, LIMITS.stat, 0);
const steps = integer(0, 2 * LIMITS.room, 0);

/** The options of `<<maneuver>>` that belong to one kind. A dice option must be given. */
const kindOptions: Readonly<Record<string, OptionTable>> = {
  attack: { bonus: modifier, damage: { type: 'dice' }, push: steps, ...ACTING_OPTIONS },
  defense: { bonus: modifier, soak: modifier, step: steps, penalty: modifier },
  item: { heal: { type: 'dice' }, ...ACTING_OPTIONS },
};

const anyKindOptions: OptionTable = {
  kind: choice(Object.keys(kindOptions)),
  name: { ...text(), mayBeBlank: true },
  uses: integer(0, LIMITS.stat),
  when: { type: 'condition' },
  supply: { type: 'variable' },
};

export const maneuverOptions: OptionTable = Object.assign({}, anyKindOptions, ...Object.values(kindOptions));

const STOCK_MANEUVERS: Readonly<Record<string, Options>> = {
  punch: { kind: 'attack', bonus: 1, damage: '4d6' },
  kick: { kind: 'attack', bonus: 0, damage: '5d6' },
  knife: { kind: 'attack', bonus: -2, damage: '7d6' },
  block: { kind: 'defense', bonus: 0, soak: 3 },
  dodge: { kind: 'defense', bonus: 1 },
  retreat: { kind: 'defense', bonus: 2, step: 1, penalty: 2 },
};

/** What a fighter does when none of their own maneuvers can be used. No author's id starts with a dash. */
export const HOLD = '-hold';

const BARE_DEFENSE: Defense = { id: HOLD, kind: 'defense', bonus: 0, soak: 0, step: 0, penalty: 0 };

export function defenseOf(config: Config, id: string): Defense {
  return id === HOLD ? BARE_DEFENSE : (config.maneuvers[id] as Defense);
}

const impliedKind = ({ damage, heal }: Options): Options =>
  damage !== undefined ? { kind: 'attack' } : heal !== undefined ? { kind: 'item' } : {};

/** The stock maneuvers with the author's changes, and the author's own. */
export function allManeuvers(given: Record<string, Options>): Record<string, Options> {
  const all = { ...STOCK_MANEUVERS };
  for (const [id, options] of Object.entries(given))
    all[id] = { ...impliedKind(options), ...getOwn(all, id), ...options };
  return all;
}

export function buildManeuver(id: string, options: Options): Maneuver {
  const table = getOwn(kindOptions, String(options.kind));
  if (!table) throw new Mistake(`The maneuver "${id}" needs a kind. Add kind "attack", "defense" or "item".`);
  const stray = Object.keys(options).find((keyword) => !table[keyword] && !anyKindOptions[keyword]);
  if (stray) {
    throw new Mistake(`The ${options.kind} "${id}" cannot take ${stray}. It takes ${Object.keys(table).join(', ')}.`);
  }
  const read = withDefaults(table, readAgain(`The maneuver "${id}"`, { ...anyKindOptions, ...table }, options));
  const rollOf = (keyword: string): Roll => {
    if (!(keyword in options)) throw new Mistake(`The ${options.kind} "${id}" needs a roll. Add ${keyword} "2d6".`);
    return parseRoll(String(options[keyword]));
  };
  const base = withoutUndefined({
    id,
    name: read.name?.toString() ?? (getOwn(STOCK_MANEUVERS, id) ? undefined : capitalise(id.replace(/[-_]/g, ' '))),
    uses: read.uses === undefined ? undefined : Number(read.uses),
    when: read.when?.toString(),
    supply: read.supply?.toString(),
    ...lookOf(read),
  });
  const [bonus, push, soak, step, penalty] = [read.bonus, read.push, read.soak, read.step, read.penalty].map(Number);
  if (read.kind === 'attack') return { ...base, kind: 'attack', bonus, damage: rollOf('damage'), push };
  if (read.kind === 'defense') return { ...base, kind: 'defense', bonus, soak, step, penalty };
  return { ...base, kind: 'item', heal: rollOf('heal') };
}

/** Throws unless `changes` leave a whole maneuver, given those that the story has defined so far. */
export function checkManeuver(id: string, changes: Options, given: Record<string, Options>): void {
  const all = allManeuvers(given[id] ? { [id]: given[id] } : {});
  if (!getOwn(all, id) && !changes.kind && !impliedKind(changes).kind) {
    throw unknownName(
      'maneuver',
      id,
      Object.keys(allManeuvers(given)),
      'To define one, add kind "attack", "defense" or "item".',
    );
  }
  buildManeuver(id, { ...impliedKind(changes), ...getOwn(all, id), ...changes });
}

/** `say` takes the keys of the brawl's labels, which have no prefix. */
export function nameOf(config: Config, id: string, say: Say): string {
  return config.maneuvers[id]?.name ?? say(id === HOLD ? 'hold' : id);
}
