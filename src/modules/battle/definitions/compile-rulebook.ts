import { LIMITS } from '../../../kernel/limits';
import { Mistake, quote } from '../../../kernel/mistake';
import type { Options } from '../../../kernel/options';
import { isVariable } from '../../../formula/story-expression';
import { oncePerFight } from '../../../kernel/memo';
import type { Affinities, Formula, Kind, Maneuver, Rulebook, Source, Status } from '../rulebook';
import { BLOW_ROWS, PLAIN_ATTACK } from '../tables';
import type { Reach } from './names';
import type { Config } from '../types';
import { compileManeuver, reads } from './compile-maneuver';
import { Compiler, givenFor } from './compiler';
import { within, withinDefinition } from './gather';
import { pairsOf, wordsOf } from './lists';

/** No author's id starts with a dash. */
export const plainAttackOf = (fighter: string): string => `-attack-${fighter}`;
export const isPlainAttack = (maneuver: string): boolean => maneuver.startsWith('-attack-');

const affinitiesOf = ({ resists, weak, immune }: Options): Affinities => ({
  resists: wordsOf(resists),
  weak: wordsOf(weak),
  immune: wordsOf(immune),
});

function compileStatus(compiler: Compiler, id: string, options: Options): Status {
  const skip = { true: 100, false: 0 }[String(options.skip).toLowerCase()] ?? options.skip;
  return {
    ...affinitiesOf(options),
    id,
    gear: Boolean(options.gear),
    stock: options.stock?.toString(),
    turns: Number(options.turns ?? 0),
    stacks: Number(options.stacks ?? 1),
    damage: compiler.optional(options, 'damage', 'own'),
    heal: compiler.optional(options, 'heal', 'own'),
    skip: skip ? compiler.formula('skip', skip, 'own') : undefined,
    when: compiler.condition(options, 'own'),
    until: options.until === undefined ? undefined : String(options.until),
    covers: Boolean(options.covers),
    lasts: Boolean(options.lasts),
    boosts: within('boost', () => pairsOf(options.boost, 'armor 2, speed -1', '1')).map(([stat, amount]) => ({
      stat: compiler.stat('boost', stat.replace(/^max-/, ''), stat.startsWith('max-')),
      amount: compiler.steady('boost', compiler.formula('boost', amount, 'own')),
    })),
    grants: wordsOf(options.grants),
  };
}

function sourceOf(compiler: Compiler, options: Options, stat: number): Source {
  const { id, pool, default: usual } = compiler.config.stats[stat];
  const [given, max] = ['', 'max-'].map((prefix) => givenFor(compiler.config, options, stat, prefix));
  const isNumber = (value: unknown): boolean => /^-?\d+$/.test(String(value));
  const figure = (keyword: string, value: Options[string]): Formula | number =>
    isNumber(value) ? Number(value) : compiler.formula(keyword, value, 'own');
  if (!pool) return { value: figure(id, given ?? usual), given: given !== undefined };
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
  };
}

function compileKind(compiler: Compiler, maneuvers: Rulebook['maneuvers'], id: string, options: Options): Kind {
  const { rules, stats } = compiler.config;
  const listed = (ids: Options[string] | undefined): Maneuver[] =>
    wordsOf(ids).flatMap((each) => maneuvers.get(each) ?? []);
  const plainKeywords = PLAIN_ATTACK.filter(
    (keyword) => options[keyword] !== undefined && !stats.some((stat) => stat.id === keyword),
  );
  const isArmed = options.attacks !== undefined || plainKeywords.length > 0;
  const plain: Maneuver[] = [];
  if (plainKeywords.length || (!isArmed && !(rules.attacks && rules['foe-attacks']))) {
    if (options.attacks && options.damage === undefined) {
      throw new Mistake(`${plainKeywords[0]} describes a plain attack. Add damage, or move it to a <<maneuver>>.`);
    }
    const given = Object.fromEntries(plainKeywords.map((keyword) => [keyword, options[keyword]]));
    plain.push(compileManeuver(compiler, plainAttackOf(id), { damage: rules.damage, ...given }));
    maneuvers.set(plain[0].id, plain[0]);
  }
  const usual = (row: string): Maneuver[] => (rules[row] ? listed(rules[row]) : plain);
  const all = isArmed ? [...plain, ...listed(options.attacks)] : usual('foe-attacks');
  const has = wordsOf(options.has);
  return {
    ...affinitiesOf(options),
    id,
    stats: stats.map((_, stat) => sourceOf(compiler, options, stat)),
    maneuvers: all.filter(({ on }) => !on),
    reactions: [...new Set([...all, ...listed(rules.reactions)])].filter(({ on }) => on),
    asHero: isArmed ? undefined : usual('attacks').filter(({ on }) => !on),
    bonus: compiler.optional(options, 'bonus', 'aimed'),
    has: has.filter((word) => !word.startsWith('$')),
    lists: has.filter((word) => word.startsWith('$')),
    drops: within('drops', () => pairsOf(options.drops, '$gold 2d6, $xp 25')).map(([variable, amount]) => {
      if (!isVariable(variable))
        throw new Mistake(`drops: ${quote(variable)} is not a story variable. Write it as "$gold 2d6".`);
      return { variable, amount: compiler.formula('drops', amount, 'own') };
    }),
    tactics: String(options.tactics ?? 'random'),
    aim: options.aim === undefined ? undefined : String(options.aim),
    nameIn: isVariable(String(options.name)) ? String(options.name) : undefined,
  };
}

export function sharedPool({ stats, kinds }: Rulebook, kind: number, variable: string): Mistake {
  const pool = kinds[kind].stats.findIndex((source) => source.variable === variable);
  const toShare = pool
    ? ` To have a party share it, give their maneuvers supply "${variable}" in place of a cost.`
    : '';
  return new Mistake(
    `Two fighters are bound to ${variable}, and would share one pool. To give "${kinds[kind].id}" a copy, leave out the quotes: ${stats[pool].id} ${variable}.${toShare}`,
  );
}

function checkEntrants(book: Rulebook): void {
  const { config, kinds, counts } = book;
  const bound = new Set<string>();
  const sides = [0, 0];
  config.entrants.forEach(({ kind, side }, place) => {
    const { tree } = counts[place].root;
    const count = tree.type === 'number' ? tree.value : 1;
    sides[side] += count;
    for (const { variable } of kinds[kind].stats) {
      if (variable && (bound.has(variable) || count > 1)) throw sharedPool(book, kind, variable);
      if (variable) bound.add(variable);
    }
  });
  const most = Math.max(...sides);
  if (most > LIMITS.side) throw new Mistake(`One side has ${most} fighters. Use at most ${LIMITS.side} a side.`);
}

function compileRulebook(config: Config): Rulebook {
  const { rules, stats } = config;
  const compiler = new Compiler(config);
  const each = <Made>(
    all: Record<string, Options>,
    kind: string,
    compile: (compiler: Compiler, id: string, options: Options) => Made,
  ): Map<string, Made> =>
    new Map(
      Object.entries(all).map(([id, options]) => [
        id,
        withinDefinition(options.gear ? 'gear' : kind, id, () => compile(compiler, id, options)),
      ]),
    );
  const row = (keyword: string, reach: Reach): Formula =>
    withinDefinition('ruleset', config.id, () =>
      compiler.formula(keyword, rules[keyword], reach, reach === 'save' ? 'test' : 'figure'),
    );

  const rows = Object.keys(BLOW_ROWS).flatMap((keyword): Rulebook['rows'] =>
    rules[keyword] === undefined ? [] : [[keyword, row(keyword, 'blow')]],
  );
  const statuses = each(config.statuses, 'status', compileStatus);
  const maneuvers = each(config.maneuvers, 'maneuver', compileManeuver);
  const kinds = config.kinds.map(({ id, options }) =>
    withinDefinition('fighter', id, () => compileKind(compiler, maneuvers, id, options)),
  );
  const [order, fleeChance] = [row('order', 'own'), row('flee-chance', 'own')];
  const save = rules.save === undefined ? undefined : row('save', 'save');
  const counts = config.entrants.map(({ count, kind }) =>
    compiler.formula(`The number of "${kinds[kind].id}"`, count, 'own'),
  );

  const reactions = [...maneuvers.values()].filter(({ on }) => on);
  const rejudges = reactions.some(({ forestalls, reworks }) => forestalls && !reworks);
  if (rejudges || reactions.some(({ when }) => reads(when, 'roll', 'against')))
    for (const maneuver of maneuvers.values()) maneuver.keepsRoll = true;
  // What a condition guards need not be set until it holds.
  const atHand = kinds.flatMap((kind) => [...kind.maneuvers, ...kind.reactions]).filter(({ when }) => !when);
  const entering = config.entrants.map(({ kind }) => kinds[kind]);
  const needed = [
    order,
    ...atHand.flatMap(({ damage, heal, bonus, roll, hit, harm }) => [damage, heal, bonus, roll, hit, harm]),
  ];
  const book: Rulebook = {
    config,
    stats,
    pools: stats.filter(({ pool }) => pool).length,
    order,
    fleeChance,
    save,
    rows,
    criticalDice: Number(rules['critical-dice']),
    clash: Boolean(rules.clash),
    partingBlow: Boolean(rules['parting-blow']),
    kinds,
    maneuvers,
    statuses,
    counts,
    supplies: compiler.supplies,
    asks: [
      ...new Set([
        ...compiler.made.flatMap(({ asks }) => asks),
        ...compiler.supplies,
        ...kinds.flatMap(({ lists, nameIn, drops }) =>
          [...lists, nameIn ?? [], ...drops.map(({ variable }) => variable)].flat(),
        ),
      ]),
    ],
    needs: [
      ...new Set([
        ...needed.flatMap((formula) => formula?.needs ?? []),
        ...entering.flatMap(({ drops }) => drops.flatMap(({ variable, amount }) => [variable, ...amount.needs])),
      ]),
    ],
    formulas: compiler.made,
    reads: new Set(compiler.made.flatMap(({ names }) => names.map((name) => name.replace(/^.*\./, '')))),
    reacts: reactions.length > 0,
    rejudges,
    choices: new Map(),
  };
  checkEntrants(book);
  return book;
}

export const rulebookOf = oncePerFight(compileRulebook);
