import { compileSheet, compileStatuses, textVariablesOf } from '../../../character/compile-characters';
import { DefinitionCompiler, readsAny, within, withinDefinition } from '../../../character/compiler';
import { parseIds, parsePairs } from '../../../character/lists';
import type { Reach } from '../../../character/names';
import type { Formula } from '../../../character/rules';
import { isVariable } from '../../../formula/story-expression';
import { LIMITS } from '../../../kernel/limits';
import { cached, oncePerFight } from '../../../kernel/memo';
import { Mistake, quote } from '../../../kernel/mistake';
import type { Options } from '../../../kernel/options';
import { EFFECTS } from '../effects';
import { FIELD_RULES } from '../field';
import type { FighterKind, Maneuver, Rulebook } from '../rulebook';
import { BLOW_ROWS, PLAIN_ATTACK } from '../tables';
import { sharedPool } from '../turn/enter';
import { LEARNED, plainAttackOf, SHARES_BAG, type Config } from '../types';
import { compileManeuver } from './compile-maneuver';

function compileKind(
  compiler: DefinitionCompiler<Config>,
  maneuvers: Rulebook['maneuvers'],
  id: string,
  options: Options,
): FighterKind {
  const { rules, stats, auto } = compiler.config;
  const listed = (ids: Options[string] | undefined): Maneuver[] =>
    parseIds(ids).flatMap((each) => maneuvers.get(each) ?? []);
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
  const own = (row: string): Maneuver[] => [
    ...new Set([...(isArmed ? [...plain, ...listed(options.attacks)] : usual(row)), ...listed(options[LEARNED])]),
  ];
  const all = own('foe-attacks');
  // The computer does not spend the reader's goods.
  const items = options[SHARES_BAG] && !auto.includes(id) ? listed(compiler.config.items) : [];
  return {
    maneuvers: all.filter(({ on }) => !on),
    ...compileSheet(compiler, id, options),
    reactions: [...new Set([...all, ...items, ...listed(rules.reactions)])].filter(({ on }) => on),
    asHero: [...own('attacks'), ...items].filter(({ on }) => !on),
    bonus: compiler.optional(options, 'bonus', 'aimed'),
    drops: within('drops', () => parsePairs(options.drops, '$gold 2d6, $xp 25')).map(([variable, amount]) => {
      if (!isVariable(variable))
        throw new Mistake(`drops: ${quote(variable)} is not a story variable. Write it as "$gold 2d6".`);
      return { variable, amount: compiler.formula('drops', amount, 'own') };
    }),
    tactics: String(options.tactics ?? 'random'),
    aim: options.aim === undefined ? undefined : String(options.aim),
  };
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
  sides.forEach((count, side) => {
    if (count <= (side || !config.field?.active ? LIMITS.side : LIMITS.party)) return;
    const more = side ? '' : `, or ${LIMITS.party} on the first with active`;
    throw new Mistake(`One side has ${count} fighters. Use at most ${LIMITS.side} a side${more}.`);
  });
}

function compileRulebook(config: Config): Rulebook {
  const { rules, stats } = config;
  const supplies = [
    ...new Set(Object.values(config.maneuvers).flatMap(({ supply }) => (supply ? String(supply) : []))),
  ];
  const compiler = new DefinitionCompiler(config, supplies);
  const row = (keyword: string, reach: Reach): Formula =>
    withinDefinition('ruleset', config.id, () =>
      compiler.formula(keyword, rules[keyword], reach, reach === 'save' ? 'test' : 'figure'),
    );

  const rows = Object.keys(BLOW_ROWS).flatMap((keyword): Rulebook['rows'] =>
    rules[keyword] === undefined ? [] : [[keyword, row(keyword, 'blow')]],
  );
  const save = rules.save === undefined ? undefined : row('save', 'save');
  const statuses = compileStatuses(compiler);
  const statusEffects = Object.fromEntries(
    Object.entries(config.statuses).map(([id, options]) => [
      id,
      withinDefinition(options.gear ? 'gear' : 'status', id, () =>
        EFFECTS.flatMap((type) => (type.keyword in options && type.compileStatus?.(options, compiler, id)) || []),
      ),
    ]),
  );
  const maneuvers = new Map(
    Object.entries(config.maneuvers).map(([id, options]) => [
      id,
      withinDefinition('maneuver', id, () => compileManeuver(compiler, id, options)),
    ]),
  );
  const kinds = config.kinds.map(({ id, options }) =>
    withinDefinition('fighter', id, () => compileKind(compiler, maneuvers, id, options)),
  );
  const [order, fleeChance] = [row('order', 'own'), row('flee-chance', 'own')];
  const counts = config.entrants.map(({ count, kind }) =>
    compiler.formula(`The number of "${kinds[kind].id}"`, count, 'own'),
  );
  const field = FIELD_RULES.flatMap((compile) => compile(compiler) ?? []);

  const reactions = [...maneuvers.values()].filter(({ on }) => on);
  const rejudges = reactions.some(({ forestalls, changesWound }) => forestalls && !changesWound);
  if (rejudges || reactions.some(({ when }) => readsAny(when, 'roll', 'against')))
    for (const maneuver of maneuvers.values()) maneuver.keepsRoll = true;
  // What a condition guards need not be set until it holds.
  const atHand = kinds.flatMap((kind) => [...kind.maneuvers, ...kind.reactions]).filter(({ when }) => !when);
  const entering = config.entrants.map(({ kind }) => kinds[kind]);
  const needed = [
    order,
    ...atHand.flatMap(({ damage, healing, bonus, roll, hit, harm }) => [damage, healing, bonus, roll, hit, harm]),
  ];
  const book: Rulebook = {
    config,
    stats,
    pools: stats.filter(({ pool }) => pool).length,
    order,
    onHealthRead: undefined,
    fleeChance,
    save,
    rows,
    criticalDice: Number(rules['critical-dice']),
    clash: Boolean(rules.clash),
    partingBlow: Boolean(rules['parting-blow']),
    kinds,
    maneuvers,
    statuses,
    statusEffects,
    counts,
    field,
    counters: Object.fromEntries(EFFECTS.flatMap(({ keyword, counter }) => (counter ? [[keyword, counter]] : []))),
    supplies,
    asks: [
      ...new Set([
        ...compiler.made.flatMap(({ asks }) => asks),
        ...supplies,
        ...kinds.flatMap((kind) => [...textVariablesOf(kind), ...kind.drops.map(({ variable }) => variable)]),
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
    covers: [...statuses.values()].some(({ covers }) => covers),
    grants: [...statuses.values()].some(({ grants }) => grants.length),
    reacts: reactions.length > 0,
    rejudges,
    choices: new Map(),
  };
  checkEntrants(book);
  return book;
}

/** Each passage clones the saved config, and each card and screen gathers its own, so the same one comes again and again. */
const byText = new Map<string, Rulebook>();
const MOST_KEPT = 100;

export const rulebookOf = oncePerFight((config: Config) => {
  if (byText.size > MOST_KEPT) byText.clear();
  return cached(byText, JSON.stringify(config), () => compileRulebook(config));
});
