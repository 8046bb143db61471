import { compileFormula, type Bindings, type Reader } from '../formula/compile';
import { compileCondition } from '../formula/condition';
import { isVariable } from '../formula/story-expression';
import { cached } from '../kernel/memo';
import { messageOf, Mistake } from '../kernel/mistake';
import type { Options, OptionValue } from '../kernel/options';
import { unknownName } from '../kernel/unknown-name';
import { amountIn, GROWN, HEALTH, type CharacterConfig } from './character';
import { parsePairs } from './lists';
import { bindingsFor, type Reach } from './names';
import type { Amount, Formula, Scope } from './rules';

/** Runs `work`, and says in which definition a mistake in it stands. */
export function withinDefinition<Result>(kind: string, id: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Mistake) || error.facts.definition) throw error;
    throw new Mistake(`The ${kind} "${id}": ${error.message}`, { ...error.facts, definition: { kind, id } });
  }
}

/** Runs `work`, and says where a mistake in it stands. */
export function within<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof Mistake) error.message = `${place}: ${messageOf(error)}`;
    throw error;
  }
}

/** What a fighter's options give for a stat, under any name that it answers to. */
export function givenFor(
  { stats }: CharacterConfig,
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

/** The stats that are one number for every fighter, and that no status can boost. Formulas need not look them up. */
function fixedStats(config: CharacterConfig): Map<string, number> {
  const boosts = Object.values(config.statuses)
    .map(({ boost = '' }) => String(boost).toLowerCase())
    .join();
  const isGiven = (stat: number): boolean =>
    config.kinds.some(({ options }) =>
      ['', GROWN].some((prefix) => givenFor(config, options, stat, prefix) !== undefined),
    );
  return new Map(
    config.stats.flatMap(({ id, pool, default: usual }, stat): [string, number][] =>
      pool || boosts.includes(id) || isGiven(stat) || !Number.isInteger(usual) ? [] : [[id, usual]],
    ),
  );
}

/** Turns the text of options into formulas, and keeps a list of all that it has made. */
export class DefinitionCompiler<Config extends CharacterConfig = CharacterConfig> {
  readonly made: Formula[] = [];
  private readonly bindings = new Map<Reach, Bindings<Scope>>();
  private readonly live = new Map<string, Reader<Scope>>();
  private readonly fixed: ReadonlyMap<string, number>;

  /** `supplies` are the story variables that the rules count down themselves. */
  constructor(
    readonly config: Config,
    supplies: readonly string[] = [],
  ) {
    this.fixed = fixedStats(config);
    for (const supply of supplies) this.live.set(supply, ({ state }) => state.supplies[supply]);
    config.kinds.forEach(({ options }, kind) =>
      config.stats.forEach(({ pool }, stat) => {
        const variable = String(givenFor(config, options, stat));
        if (!pool || !isVariable(variable)) return;
        this.live.set(variable, ({ book, state, story }) => {
          const bound = state.fighters.find((fighter) => fighter.kind === kind);
          return bound ? amountIn(book, bound, stat) : Number(story[variable]) || 0;
        });
      }),
    );
  }

  private bindingsOf(reach: Reach): Bindings<Scope> {
    return cached(this.bindings, reach, () =>
      bindingsFor(this.config, reach, (expression) => this.live.get(expression), this.fixed),
    );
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

  condition(options: Options, reach: Reach, keyword: string = 'when'): Formula | undefined {
    return options[keyword] === undefined
      ? undefined
      : this.keep(keyword, () => compileCondition(String(options[keyword]), this.bindingsOf(reach)));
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
    return within(keyword, () => parsePairs(options[keyword], 'mana 3')).map(([id, amount]) => ({
      stat: this.stat(keyword, id, true),
      amount: this.formula(keyword, amount, reach),
    }));
  }

  costs(options: Options): Amount[] {
    const costs = this.amounts(options, 'cost', 'own');
    for (const { amount } of costs) this.steady('cost', amount);
    return costs;
  }

  /** Refuses dice in what is worked out again at any moment. */
  steady(keyword: string, formula: Formula): Formula {
    if (formula.rollers.every(({ held }) => held)) return formula;
    throw new Mistake(`${keyword}: "${formula.text}" rolls dice, and this must hold steady. Use a number or a stat.`);
  }
}

export const readsAny = (formula: Formula | undefined, ...names: string[]): boolean =>
  formula?.names.some((name) => names.includes(name)) ?? false;
