import { readsAny, withinDefinition, type DefinitionCompiler } from '../../../character/compiler';
import type { Formula } from '../../../character/rules';
import { TrieMemo } from '../../../formula/trie-memo';
import { Mistake } from '../../../kernel/mistake';
import type { Options } from '../../../kernel/options';
import { EFFECTS } from '../effects';
import type { EffectType } from '../effects/effect-type';
import type { Effects, Maneuver } from '../rulebook';
import { verbForms } from '../telling/english';
import { changesTarget, combineEffects, isPurpose } from '../turn/apply-effects';
import type { Config, Trigger } from '../types';
import { compileSave } from './compile-save';

const TRIGGERS: readonly Trigger[] = ['wounds', 'wounded', 'missed'];

const has = (options: Options, keywords: string[]): boolean =>
  keywords.some((keyword) => options[keyword] !== undefined);

/** Whom each effect among these options is for. */
const aimsOf = (options: Options): string[] =>
  EFFECTS.flatMap(({ keyword, aimsAt }) => (options[keyword] !== undefined && aimsAt) || []);

function defaultTarget(options: Options): string {
  const aims = aimsOf(options);
  if (aims.includes('ally') && !has(options, ['damage'])) return options.on ? 'self' : 'ally';
  return aims.includes('foe') ? 'foe' : 'self';
}

function checkSense(options: Options, changesWound: boolean): void {
  if (!changesWound && !aimsOf(options).length && !has(options, ['show', 'target'])) {
    throw new Mistake(
      'It does nothing. Add damage, heal, inflicts or another effect; or target "self", to pass the turn.',
    );
  }
  if (options.ask !== undefined && !options.on)
    throw new Mistake('ask is for a reaction. Add on "wounded", or remove it.');
  if (has(options, ['takes']) && !has(options, ['supply']))
    throw new Mistake('takes is how many of a supply it uses up. Add supply "$arrows", or remove it.');
  if (options.on && options.windup) throw new Mistake('A reaction happens at once. Remove windup.');
  if (changesWound && options.on === 'missed')
    throw new Mistake('After a miss there is no wound to change. Add damage, or remove harm.');
}

export function compileManeuver(compiler: DefinitionCompiler<Config>, id: string, options: Options): Maneuver {
  const { rules } = compiler.config;
  const on = TRIGGERS.find((trigger) => trigger === options.on);
  const changesWound = Boolean(on) && has(options, ['harm']) && !has(options, ['damage']);
  checkSense(options, changesWound);
  if (options.verb) verbForms(String(options.verb));
  const target = String(options.target ?? (changesWound ? 'self' : defaultTarget(options)));
  const hostile = target.includes('foe');
  if (options.reach && !hostile) throw new Mistake(`reach: One's own side is always in reach. Remove it.`);
  const ownHit = has(options, ['hit']);
  const save = compileSave(compiler, options, 'save');
  const rolls = changesWound ? ownHit : hostile && (ownHit || !save);
  if (ownHit && !rolls) throw new Mistake(`hit: A maneuver on one's own side needs no roll. Remove it, or use chance.`);

  const row = (keyword: string, use: 'figure' | 'test', instead?: string): Formula => {
    const compile = (): Formula =>
      compiler.formula(keyword, options[keyword] ?? instead ?? rules[keyword], 'blow', use);
    return has(options, [keyword]) ? compile() : withinDefinition('ruleset', compiler.config.id, compile);
  };
  const hit = row('hit', 'test');
  const critical = row('critical', 'test', changesWound ? 'false' : undefined);
  const harm = row('harm', 'figure');
  const before = compiler.made.length;
  const effects = compileEffects(compiler, options, id, rolls && !on ? rules : undefined);
  const afterTheRoll = [harm, ...compiler.made.slice(before)];
  const blow = effects.effects.find((effect) => effect.blow)?.blow;
  const when = compiler.condition(options, on ? 'blow' : 'aimed');
  const limited =
    has(options, ['cost', 'supply', 'uses', 'cooldown']) || effects.hooks.some(({ obstacle }) => obstacle);
  return {
    // Spreading `effects` here would give maneuvers several shapes, and slow every use of one.
    effects: effects.effects,
    hooks: effects.hooks,
    healing: effects.healing,
    statuses: effects.statuses,
    damage: blow?.damage,
    type: blow?.type,
    id,
    target,
    reachesAll: target.startsWith('all-'),
    hostile,
    on,
    asks: Boolean(options.ask ?? limited),
    when,
    whenNamesTarget: when?.names.some((name) => name.startsWith('target.')) ?? false,
    costs: compiler.costs(options),
    uses: Number(options.uses ?? Infinity),
    supply: options.supply === undefined ? undefined : String(options.supply),
    takes: Number(options.takes ?? 1),
    cooldown: Number(options.cooldown ?? 0),
    windup: Number(options.windup ?? 0),
    hits: Number(options.hits ?? 1),
    weight: Number(options.weight ?? 1),
    show: options.show === undefined ? undefined : String(options.show),
    save,
    follows: effects.effects.flatMap(({ follows = [] }) => follows),
    bonus: compiler.optional(options, 'bonus', 'aimed'),
    roll: row('roll', 'figure'),
    hit,
    critical,
    fumble: row('fumble', 'test', ownHit ? 'false' : undefined),
    harm,
    harmIsDamage: harm.root.tree.type === 'name' && harm.root.tree.name === 'damage',
    rolls,
    opposed: rolls && readsAny(hit, 'against'),
    critsOnHit: !changesWound && readsAny(critical, 'hit'),
    changesWound,
    forestalls: changesWound || (on === 'wounded' && !hostile && effects.effects.some(({ protects }) => protects)),
    onlyHeals:
      Boolean(effects.healing) &&
      !has(options, ['damage', 'show']) &&
      effects.effects.filter(isPurpose).every(({ worth }) => worth.healing),
    changesTarget: effects.effects.some(changesTarget),
    isFree: !when && !limited,
    keepsRoll: afterTheRoll.some((formula) => readsAny(formula, 'roll', 'against')),
    options: [],
    aims: new TrieMemo(),
    harms: new TrieMemo(),
  };
}

const isGiven = (effect: EffectType, options: Options): boolean =>
  Object.keys(effect.options).some((keyword) => options[keyword] !== undefined);

/** `rules` are the rows of a ruleset whose effects this maneuver takes on. */
export function compileEffects(
  compiler: DefinitionCompiler,
  options: Options,
  maneuver?: string,
  rules: Options = {},
): Effects {
  const effects = EFFECTS.flatMap((type) => {
    if (isGiven(type, options)) return type.compile(options, compiler, maneuver);
    if (type.alsoOn !== 'ruleset' || !isGiven(type, rules)) return [];
    // Rules say of a stat that it counts in the ruleset's row, and not in each maneuver.
    return type.compile(rules, compiler, maneuver).map((effect) => ({ ...effect, formula: undefined }));
  });
  return combineEffects(
    effects,
    EFFECTS.flatMap((type) => type.names(options).statuses ?? []),
  );
}
