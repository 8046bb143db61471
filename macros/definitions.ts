/** Fighters and maneuvers. What StoryInit says stays out of the saves; later changes are saved on top of it. */
import { own } from '../src/core/json';
import { unknownName } from '../src/core/nearest';
import { readOptions, type Options } from '../src/core/options';
import { allManeuvers, buildManeuver } from '../src/rulesets/brawl/maneuvers';
import { currentMoment } from './host';
import { catalog } from './registry';
import { readSaved, writeSaved } from './saving/saved';
import { macroTables } from './tables';

type Kind = 'fighters' | 'maneuvers';

const defined: Record<Kind, Record<string, Options>> = { fighters: {}, maneuvers: {} };

function optionsOf(kind: Kind, id: string): Options | undefined {
  const [base, changes] = [own(defined[kind], id), own(readSaved()[kind], id)];
  // A fighter remade as a copy keeps nothing of their old definition.
  return changes?.like ? changes : (base || changes) && { ...base, ...changes };
}

const idsOf = (kind: Kind): string[] => Object.keys({ ...defined[kind], ...readSaved()[kind] });

function store(kind: Kind, id: string, options: Options): void {
  const table = currentMoment() ? readSaved()[kind] : defined[kind];
  const changed = { ...table, [id]: options.like ? options : { ...own(table, id), ...options } };
  if (currentMoment()) writeSaved({ [kind]: changed });
  else defined[kind] = changed;
}

export const fighterIds = (): string[] => idsOf('fighters');

/** Only the options that were given, without defaults. */
export function fighterOptions(id: string): Options {
  const options = optionsOf('fighters', id);
  if (!options) throw unknownName('fighter', id, fighterIds(), `To define one, put <<fighter "${id}">> in StoryInit.`);
  return options;
}

/** `changes` with any `like` copied in and any `add-` option added up. */
export function expandChanges(id: string, changes: Options): Options {
  const table = macroTables(catalog).fighter.options;
  const original = changes.like ? fighterOptions(String(changes.like)) : undefined;
  const expanded = { ...original, ...changes };
  for (const [keyword, amount] of Object.entries(changes)) {
    const { addsTo } = table[keyword];
    if (!addsTo) continue;
    const before = expanded[addsTo] ?? (original ?? optionsOf('fighters', id))?.[addsTo] ?? table[addsTo].default ?? 0;
    Object.assign(expanded, readOptions(table, { [addsTo]: Number(before) + Number(amount) }));
  }
  return Object.fromEntries(Object.entries(expanded).filter(([keyword]) => !table[keyword]?.addsTo));
}

export function defineFighter(id: string, changes: Options): void {
  const known = Object.values(catalog).flatMap((ruleset) => Object.keys(ruleset.tactics ?? {}));
  const { tactics } = changes;
  if (tactics && !known.includes(String(tactics))) throw unknownName('tactics', String(tactics), known);
  store('fighters', id, expandChanges(id, changes));
}

export function maneuvers(): Record<string, Options> {
  return Object.fromEntries(idsOf('maneuvers').map((id) => [id, optionsOf('maneuvers', id) as Options]));
}

export function defineManeuver(id: string, changes: Options): void {
  const all = allManeuvers(maneuvers());
  if (!own(all, id) && !changes.kind) {
    throw unknownName('maneuver', id, Object.keys(all), 'To define one, add kind "attack", "defense" or "item".');
  }
  buildManeuver(id, { ...own(all, id), ...changes });
  store('maneuvers', id, changes);
}
