import { own } from '../../kernel/json';
import { Mistake } from '../../kernel/mistake';
import { parseRoll } from '../../kernel/notation';
import { readAgain, withDefaults, type Options } from '../../kernel/options';
import { unknownName } from '../../kernel/unknown-name';
import { capitalise, type Say } from '../../kernel/words';
import { anyKindOptions, kindOptions, STOCK_MANEUVERS } from './tables';
import type { AnyManeuver, Config, Defense, Maneuver } from './types';

/** What a fighter does when none of their own maneuvers can be used. No author's id starts with a dash. */
export const HOLD = '-hold';

const BARE_DEFENSE: Defense = { id: HOLD, kind: 'defense', bonus: 0, soak: 0, step: 0, penalty: 0 };

export function defenseOf(config: Config, id: string): Defense {
  return id === HOLD ? BARE_DEFENSE : (config.maneuvers[id] as Defense);
}

const plainKind = ({ damage, heal }: Options): Options =>
  damage !== undefined ? { kind: 'attack' } : heal !== undefined ? { kind: 'item' } : {};

/** The stock maneuvers with the author's changes, and the author's own. */
export function allManeuvers(given: Record<string, Options>): Record<string, Options> {
  const all = { ...STOCK_MANEUVERS };
  for (const [id, options] of Object.entries(given)) all[id] = { ...plainKind(options), ...own(all, id), ...options };
  return all;
}

export function buildManeuver(id: string, options: Options): AnyManeuver {
  const table = own(kindOptions, String(options.kind));
  if (!table) throw new Mistake(`The maneuver "${id}" needs a kind. Add kind "attack", "defense" or "item".`);
  const stray = Object.keys(options).find((keyword) => !table[keyword] && !anyKindOptions[keyword]);
  if (stray) {
    throw new Mistake(`The ${options.kind} "${id}" cannot take ${stray}. It takes ${Object.keys(table).join(', ')}.`);
  }
  const maneuver: Record<string, unknown> = {
    id,
    ...withDefaults(table, readAgain(`The maneuver "${id}"`, { ...anyKindOptions, ...table }, options)),
  };
  for (const keyword of Object.keys(table).filter((name) => table[name].type === 'dice')) {
    if (!(keyword in options)) throw new Mistake(`The ${options.kind} "${id}" needs a roll. Add ${keyword} "2d6".`);
    maneuver[keyword] = parseRoll(String(options[keyword]));
  }
  if (!own(STOCK_MANEUVERS, id)) maneuver.name ??= capitalise(id.replace(/[-_]/g, ' '));
  return maneuver as unknown as AnyManeuver;
}

/** Throws unless `changes` leave a whole maneuver, given those that the story has defined so far. */
export function checkManeuver(id: string, changes: Options, given: Record<string, Options>): void {
  const all = allManeuvers(given);
  if (!own(all, id) && !changes.kind && !plainKind(changes).kind) {
    throw unknownName('maneuver', id, Object.keys(all), 'To define one, add kind "attack", "defense" or "item".');
  }
  buildManeuver(id, { ...plainKind(changes), ...own(all, id), ...changes });
}

export function nameOf(config: Config, id: string, say: Say): string {
  const maneuver: Maneuver | undefined = config.maneuvers[id];
  return maneuver?.name ?? say(`brawl.${id === HOLD ? 'hold' : id}`);
}
