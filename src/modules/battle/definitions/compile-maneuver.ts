import { Mistake } from '../../../kernel/mistake';
import type { Options } from '../../../kernel/options';
import { Memo } from '../../../formula/memo';
import type { Amount, Formula, Maneuver } from '../rulebook';
import type { Trigger } from '../types';
import type { Compiler } from './compiler';
import { within, withinDefinition } from './gather';
import { pairsOf } from './lists';

const TRIGGERS: readonly Trigger[] = ['wounds', 'wounded', 'missed'];
const HELPS = ['heal', 'restores', 'cures'];
const HARMS = ['damage', 'inflicts', 'leaves'];

const has = (options: Options, keywords: string[]): boolean =>
  keywords.some((keyword) => options[keyword] !== undefined);

export const reads = (formula: Formula | undefined, ...names: string[]): boolean =>
  formula?.names.some((name) => names.includes(name)) ?? false;

function targetOf(options: Options): string {
  if (options.target) return String(options.target);
  if (has(options, ['damage']) && has(options, ['heal'])) {
    throw new Mistake('It would hurt and heal one fighter. To heal its user, write drain 50; or else give a target.');
  }
  if (has(options, HELPS) && !has(options, ['damage'])) return options.on ? 'self' : 'ally';
  return has(options, [...HARMS, 'backlash']) ? 'foe' : 'self';
}

function saveOf(compiler: Compiler, options: Options): Amount | undefined {
  const [pair, ...more] = within('save', () => pairsOf(options.save, 'dex 13'));
  if (!pair) return undefined;
  if (more.length) throw new Mistake('save takes one stat and its difficulty, as in "dex 13".');
  if (compiler.config.rules.save === undefined) {
    throw new Mistake('save: These rules have no saving throws. Use rules "d20", or give your <<ruleset>> a save.');
  }
  return { stat: compiler.stat('save', pair[0], false), amount: compiler.formula('save', pair[1], 'aimed') };
}

function checkSense(options: Options, reworks: boolean): void {
  if (!reworks && !has(options, [...HELPS, ...HARMS, 'summons', 'show', 'backlash']) && !options.target) {
    throw new Mistake(
      'It does nothing. Add damage, heal, inflicts or another effect; or target "self", to pass the turn.',
    );
  }
  if (options.ask !== undefined && !options.on)
    throw new Mistake('ask is for a reaction. Add on "wounded", or remove it.');
  if (has(options, ['takes']) && !has(options, ['supply']))
    throw new Mistake('takes is how many of a supply it uses up. Add supply "$arrows", or remove it.');
  if (options.on && options.windup) throw new Mistake('A reaction happens at once. Remove windup.');
  if (reworks && options.on === 'missed')
    throw new Mistake('After a miss there is no wound to change. Add damage, or remove harm.');
  if (has(options, ['drain']) && !has(options, ['damage']))
    throw new Mistake('drain is a share of the damage. Add damage, or remove it.');
}

export function compileManeuver(compiler: Compiler, id: string, options: Options): Maneuver {
  const { rules } = compiler.config;
  const on = TRIGGERS.find((trigger) => trigger === options.on);
  const reworks = Boolean(on) && has(options, ['harm']) && !has(options, ['damage']);
  checkSense(options, reworks);
  const target = reworks && !options.target ? 'self' : targetOf(options);
  const hostile = target.includes('foe');
  const ownHit = has(options, ['hit']);
  const save = saveOf(compiler, options);
  const rolls = reworks ? ownHit : hostile && (ownHit || !save);
  if (ownHit && !rolls) throw new Mistake(`hit: A maneuver on one's own side needs no roll. Remove it, or use chance.`);

  const row = (keyword: string, use: 'figure' | 'test', instead?: string): Formula => {
    const compile = (): Formula =>
      compiler.formula(keyword, options[keyword] ?? instead ?? rules[keyword], 'blow', use);
    return has(options, [keyword]) ? compile() : withinDefinition('ruleset', compiler.config.id, compile);
  };
  const hit = row('hit', 'test');
  const critical = row('critical', 'test', reworks ? 'false' : undefined);
  const harm = row('harm', 'figure');
  const backlash =
    rolls && !on
      ? compiler.optional({ ...rules, ...options }, 'backlash', 'blow')
      : compiler.optional(options, 'backlash', 'blow');
  const effects = compiler.effects(options);
  const when = compiler.condition(options, on ? 'blow' : 'aimed');
  const costs = compiler.amounts(options, 'cost', 'own');
  for (const { amount } of costs) compiler.steady('cost', amount);
  const limited = has(options, ['cost', 'supply', 'uses', 'cooldown']);
  const afterTheRoll = [
    harm,
    backlash,
    effects.damage,
    effects.heal,
    effects.chance,
    ...effects.restores.map(({ amount }) => amount),
  ];
  return {
    ...effects,
    id,
    target,
    hostile,
    on,
    asks: Boolean(options.ask ?? limited),
    when,
    whenNamesTarget: when?.names.some((name) => name.startsWith('target.')) ?? false,
    costs,
    uses: Number(options.uses ?? Infinity),
    supply: options.supply === undefined ? undefined : String(options.supply),
    takes: Number(options.takes ?? 1),
    cooldown: Number(options.cooldown ?? 0),
    windup: Number(options.windup ?? 0),
    hits: Number(options.hits ?? 1),
    drain: Number(options.drain ?? 0),
    weight: Number(options.weight ?? 1),
    show: options.show === undefined ? undefined : String(options.show),
    save,
    bonus: compiler.optional(options, 'bonus', 'aimed'),
    roll: row('roll', 'figure'),
    hit,
    critical,
    fumble: row('fumble', 'test', ownHit ? 'false' : undefined),
    harm,
    backlash,
    rolls,
    opposed: rolls && reads(hit, 'against'),
    critsOnHit: !reworks && reads(critical, 'hit'),
    reworks,
    forestalls: reworks || (on === 'wounded' && !hostile && effects.inflicts.length > 0),
    onlyHeals: has(options, ['heal']) && !has(options, [...HARMS, 'restores', 'cures', 'summons', 'show']),
    hasEffects: has(options, [...HELPS, 'inflicts', 'leaves']),
    keepsRoll: afterTheRoll.some((formula) => reads(formula, 'roll', 'against')),
    options: [],
    aims: new Memo(),
    harms: new Memo(),
  };
}
