/** Formulas under rules that have none of their own. Their names are figures that are known already. */
import { compileFormula, type Bindings, type Formula, type Scope } from '../formula/compile';
import { compileCondition } from '../formula/condition';
import type { Dice } from '../kernel/dice';
import type { Person, Seat } from '../kernel/fighter';
import { getOwn } from '../kernel/json';
import type { Match } from '../kernel/match';
import { Mistake } from '../kernel/mistake';
import { seatKeys } from '../kernel/result';
import type { Ruleset } from '../kernel/ruleset';
import type { App } from './app';
import { readStory } from './story-values';

export interface KnownValues {
  names?: Record<string, number>;
  /** Story variables that are about to be written, by name. */
  written?: Record<string, number>;
  dice?: Dice;
}

function bindingsOf({ names = {}, written = {} }: KnownValues): Bindings<Scope> {
  return {
    has: (name) => getOwn(names, name) !== undefined,
    near: () => Object.keys(names),
    reader: (name) => () => names[name],
    variable: (expression) => (getOwn(written, expression) === undefined ? undefined : () => written[expression]),
  };
}

function run(app: App, formula: Formula<Scope>, { dice }: KnownValues): number {
  const story = Object.fromEntries(formula.asks.map((expression) => [expression, readStory(app, expression)]));
  const noDice: Dice = {
    roll() {
      throw new Mistake(
        `"${formula.text}" rolls dice, which only a battle can do here. Use a number, or a fight with vs.`,
      );
    },
  };
  return formula.run({ dice: dice ?? noDice, story, diceTimes: 1, kept: undefined, faces: undefined });
}

export const compileStoryNumber = (text: string, facts: KnownValues): Formula<Scope> =>
  compileFormula(text, bindingsOf(facts));

export const evaluateNumber = (app: App, text: string, facts: KnownValues = {}): number =>
  run(app, compileStoryNumber(text, facts), facts);

export const compileStoryCondition = (text: string, facts: KnownValues): Formula<Scope> =>
  compileCondition(text, bindingsOf(facts));

export const evaluateCondition = (app: App, text: string, facts: KnownValues): boolean =>
  run(app, compileStoryCondition(text, facts), facts) !== 0;

/** Each tally by fighter, as `dinah.health`, with the first meter's maximum. A bare name is that of `seat`. */
export function namesIn(
  app: App,
  ruleset: Ruleset,
  { config, state }: Pick<Match, 'config' | 'state'>,
  people: readonly Person[],
  seat: Seat = 0,
): Record<string, number> {
  const telling = { say: app.say, names: people.map(({ name }) => name) };
  const { cards } = ruleset.present(ruleset.view(config, state, null), [], telling, []);
  const tallies = Object.entries(ruleset.tally(state));
  const [[first] = ['health']] = tallies;
  tallies.push([`max-${first}`, cards.map(({ meters }) => meters[0]?.max ?? 0)]);
  const names: Record<string, number> = { round: state.turns + 1 };
  for (const [name, figures] of tallies) {
    names[name] = figures[seat];
    seatKeys(people).forEach((key, place) => (names[`${key}.${name}`] = figures[place]));
  }
  return names;
}
