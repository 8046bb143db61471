import { isVariable } from '../formula/story-expression';
import { Mistake } from '../kernel/mistake';
import type { Options } from '../kernel/options';
import { GROWN } from './character';
import { givenFor, within, withinDefinition, type DefinitionCompiler } from './compiler';
import { parseIds, parsePairs } from './lists';
import type { Affinities, CharacterSheet, Formula, StatSource, Status } from './rules';

const affinitiesOf = ({ resists, weak, immune }: Options): Affinities => ({
  resists: parseIds(resists),
  weak: parseIds(weak),
  immune: parseIds(immune),
});

function compileStatus(compiler: DefinitionCompiler, id: string, options: Options): Status {
  const skip = { true: 100, false: 0 }[String(options.skip).toLowerCase()] ?? options.skip;
  if (options.type && options.damage === undefined)
    throw new Mistake('type is that of the damage. Add damage, or remove it.');
  return {
    id,
    ...affinitiesOf(options),
    gear: Boolean(options.gear),
    hasAffinities: Boolean(options.resists || options.weak || options.immune),
    stock: options.stock?.toString(),
    turns: Number(options.turns ?? 0),
    stacks: Number(options.stacks ?? 1),
    damage: compiler.optional(options, 'damage', 'own'),
    type: options.type?.toString(),
    heal: compiler.optional(options, 'heal', 'own'),
    skip: skip ? compiler.formula('skip', skip, 'own') : undefined,
    when: compiler.condition(options, 'own'),
    until: options.until === undefined ? undefined : String(options.until),
    covers: Boolean(options.covers),
    lasts: Boolean(options.lasts),
    boosts: within('boost', () => parsePairs(options.boost, 'armor 2, speed -1', '1')).map(([stat, amount]) => ({
      stat: compiler.stat('boost', stat.replace(/^max-/, ''), stat.startsWith('max-')),
      amount: compiler.steady('boost', compiler.formula('boost', amount, 'own')),
    })),
    grants: parseIds(options.grants),
  };
}

function sourceOf(compiler: DefinitionCompiler, options: Options, stat: number): StatSource {
  const { id, pool, default: usual } = compiler.config.stats[stat];
  const [given, max, added] = ['', 'max-', GROWN].map((prefix) => givenFor(compiler.config, options, stat, prefix));
  const grown = Number(added ?? 0);
  const isNumber = (value: unknown): boolean => /^-?\d+$/.test(String(value));
  const figure = (keyword: string, value: Options[string]): Formula | number =>
    isNumber(value) ? Number(value) : compiler.formula(keyword, value, 'own');
  if (!pool) return { value: figure(id, given ?? usual), given: given !== undefined, grown };
  const start = given ?? max ?? usual;
  return {
    value: isNumber(start) ? Number(start) : compiler.start(id, start),
    variable: isVariable(String(given)) ? String(given) : undefined,
    // A pool that is given only a maximum starts at it, and so its dice are rolled once for both.
    max:
      max === undefined || (given === undefined && /\bd\d|\dd[\d%]/i.test(String(max)))
        ? undefined
        : figure(`max-${id}`, max),
    startsFull: given === undefined || max === undefined,
    given: given !== undefined || max !== undefined,
    grown,
  };
}

export function compileStatuses(compiler: DefinitionCompiler): Map<string, Status> {
  return new Map(
    Object.entries(compiler.config.statuses).map(([id, options]) => [
      id,
      withinDefinition(options.gear ? 'gear' : 'status', id, () => compileStatus(compiler, id, options)),
    ]),
  );
}

export function compileSheet(compiler: DefinitionCompiler, id: string, options: Options): CharacterSheet {
  const has = parseIds(options.has);
  return {
    id,
    ...affinitiesOf(options),
    stats: compiler.config.stats.map((_, stat) => sourceOf(compiler, options, stat)),
    has: has.filter((word) => !word.startsWith('$')),
    lists: has.filter((word) => word.startsWith('$')),
    nameIn: isVariable(String(options.name)) ? String(options.name) : undefined,
  };
}

/** The story variables that a sheet reads as text or as a list. */
export const textVariablesOf = ({ lists, nameIn }: CharacterSheet): string[] => (nameIn ? [...lists, nameIn] : lists);
