import { compileFormula, type Bindings, type Reader } from '../../../formula/compile';
import { compileCondition } from '../../../formula/condition';
import { isVariable } from '../../../formula/story-expression';
import { Mistake } from '../../../kernel/mistake';
import type { Options, OptionValue } from '../../../kernel/options';
import { unknownName } from '../../../kernel/unknown-name';
import type { Amount, Effects, Formula, Scope } from '../rulebook';
import { HEALTH } from '../stats';
import type { Config } from '../types';
import { within } from './gather';
import { countedIds, pairsOf, wordsOf } from './lists';
import { bindingsFor, type Reach } from './names';

/** What a fighter's options give for a stat, under any name that it answers to. */
export function givenFor(
  { stats }: Config,
  options: Options,
  stat: number,
  prefix: string = '',
): OptionValue | undefined {
  const names = stat === HEALTH ? [stats[stat].id, 'health', 'hp'] : [stats[stat].id];
  const isOthers = (name: string): boolean => stats.some(({ id }, place) => id === name && place !== stat);
  return names
    .map((name) => (isOthers(name) ? undefined : options[prefix + name]))
    .find((value) => value !== undefined);
}

/** Turns the text of options into formulas, and keeps a list of all that it has made. */
export class Compiler {
  readonly made: Formula[] = [];
  readonly supplies: string[];
  private readonly bindings = new Map<Reach, Bindings<Scope>>();
  private readonly live = new Map<string, Reader<Scope>>();

  constructor(readonly config: Config) {
    this.supplies = [
      ...new Set(Object.values(config.maneuvers).flatMap(({ supply }) => (supply ? String(supply) : []))),
    ];
    for (const supply of this.supplies) this.live.set(supply, ({ state }) => state.supplies[supply]);
    config.kinds.forEach(({ options }, kind) =>
      config.stats.forEach(({ pool }, stat) => {
        const variable = String(givenFor(config, options, stat));
        if (!pool || !isVariable(variable)) return;
        this.live.set(variable, ({ state, story }) => {
          return state.fighters.find((fighter) => fighter.kind === kind)?.pools[stat] ?? (Number(story[variable]) || 0);
        });
      }),
    );
  }

  private bindingsOf(reach: Reach): Bindings<Scope> {
    const bindings =
      this.bindings.get(reach) ?? bindingsFor(this.config, reach, (expression) => this.live.get(expression));
    this.bindings.set(reach, bindings);
    return bindings;
  }

  private keep(keyword: string, compile: () => Formula): Formula {
    const formula = within(keyword, compile);
    this.made.push(formula);
    return formula;
  }

  formula(keyword: string, text: OptionValue, reach: Reach, use: 'figure' | 'test' = 'figure'): Formula {
    return this.keep(keyword, () => compileFormula(String(text), this.bindingsOf(reach), use));
  }

  /** A pool's start, which is the story's value even where that variable is bound. */
  start(keyword: string, text: OptionValue): Formula {
    return this.keep(keyword, () =>
      compileFormula(String(text), { ...this.bindingsOf('own'), variable: () => undefined }),
    );
  }

  optional(options: Options, keyword: string, reach: Reach): Formula | undefined {
    return options[keyword] === undefined ? undefined : this.formula(keyword, options[keyword], reach);
  }

  condition({ when }: Options, reach: Reach): Formula | undefined {
    return when === undefined
      ? undefined
      : this.keep('when', () => compileCondition(String(when), this.bindingsOf(reach)));
  }

  stat(keyword: string, id: string, mustBePool: boolean): number {
    const { stats } = this.config;
    const named = stats.findIndex((stat) => stat.id === id);
    const place = named < 0 && id === 'health' ? HEALTH : named;
    const known = stats.filter(({ pool }) => pool || !mustBePool).map((stat) => stat.id);
    return within(keyword, () => {
      if (place < 0)
        throw unknownName(
          'stat',
          id,
          known,
          `To add one, put <<stat "${id}"${mustBePool ? ' pool true' : ''}>> in StoryInit.`,
        );
      if (mustBePool && !stats[place].pool)
        throw new Mistake(`${id} is not a pool. Add <<stat "${id}" pool true>> to StoryInit.`);
      return place;
    });
  }

  /** Pools with amounts: "mana 3". */
  amounts(options: Options, keyword: string, reach: Reach): Amount[] {
    return within(keyword, () => pairsOf(options[keyword], 'mana 3')).map(([id, amount]) => ({
      stat: this.stat(keyword, id, true),
      amount: this.formula(keyword, amount, reach),
    }));
  }

  /** Refuses dice in what is worked out again at any moment. */
  steady(keyword: string, formula: Formula): Formula {
    if (formula.rollers.every(({ held }) => held)) return formula;
    throw new Mistake(`${keyword}: "${formula.text}" rolls dice, and this must hold steady. Use a number or a stat.`);
  }

  effects(options: Options): Effects {
    if (options.chance !== undefined && !options.inflicts)
      throw new Mistake('chance is that of a status. Add inflicts, or remove it.');
    if (options.type !== undefined && options.damage === undefined)
      throw new Mistake('type is that of the damage. Add damage, or remove it.');
    return {
      damage: this.optional(options, 'damage', 'blow'),
      type: options.type === undefined ? undefined : String(options.type),
      heal: this.optional(options, 'heal', 'blow'),
      restores: this.amounts(options, 'restores', 'blow'),
      inflicts: wordsOf(options.inflicts),
      chance: this.optional(options, 'chance', 'blow'),
      cures: wordsOf(options.cures),
      summons: countedIds(options.summons).map(({ id, count }) => ({
        kind: this.config.kinds.findIndex((kind) => kind.id === id),
        count: this.formula('summons', count, 'own'),
      })),
      leaves: Boolean(options.leaves),
    };
  }
}
