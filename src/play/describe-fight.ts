import { usualPronouns, type Fighter, type FightSetup, type Person } from '../kernel/fighter';
import { getOwn, withoutUndefined } from '../kernel/json';
import { Mistake } from '../kernel/mistake';
import { printData, readAgain, tryValue, withDefaults, type Options, type OptionValue } from '../kernel/options';
import { pronounForms } from '../kernel/pronouns';
import type { Ruleset } from '../kernel/ruleset';
import { usualName } from '../kernel/words';
import type { App } from './app';
import { rulesetNamed } from './catalog';
import { allDefinitions, definedIn, playableManeuvers, expandChanges, fighterOptions } from './definitions';
import { availableTactics } from './left-out';
import { checkLineup, entrantsOf, usualRules } from './lineup';
import type { Lineup, Start } from './module';
import { readSaved } from './saving/saved';
import { commonFightOptions, definitionTable, ownTable } from './tables';

/** Under any rules a fighter has the options of every ruleset, since an author's own may read any of them. */
function withAllDefaults(app: App, id: string, given: Options, ruleset?: Ruleset): Options {
  const defined = definedIn(app);
  const shared = definitionTable(app, 'fighter', defined);
  const table = (ruleset && ownTable(ruleset, 'fighter', defined)) ?? {};
  const read = Object.entries(given).map(([keyword, value]): [string, OptionValue] => {
    const spec = getOwn(table, keyword) ? undefined : getOwn(shared, keyword);
    return [keyword, printData(getOwn(shared, keyword), (spec && tryValue(spec, value)) ?? value)];
  });
  return withDefaults({ ...shared, ...table }, readAgain(`The fighter "${id}"`, table, Object.fromEntries(read)));
}

/** With a `ruleset`, their options are read by its table, and have its defaults. */
export function describeFighter(app: App, id: string, changes: Options = {}, ruleset?: Ruleset): Fighter {
  const given = app.modules.reduce<Options>(
    (typed, module) => (ruleset && module.deriveFighter?.(app, ruleset, id, typed)) ?? typed,
    { ...(changes.like ? {} : fighterOptions(app, id)), ...expandChanges(app, id, changes) },
  );
  const resolved = ruleset ? app.modules.map((module) => module.resolveFighter?.(app, ruleset, id, given)) : [];
  const options = withAllDefaults(app, id, Object.assign({}, given, ...resolved), ruleset);
  options.tactics = availableTactics(app, String(options.tactics));
  const { name, pronouns, portrait, like } = options as Record<string, string | undefined>;
  return {
    id,
    name: name ?? usualName(app.say, id),
    pronouns: pronouns ?? usualPronouns(id),
    ...(portrait && { portrait }),
    ...(like && { like }),
    ...(readSaved(app).prize === id && { holdsPrize: true }),
    options,
    given,
  };
}

/** Fighters with names that tell them apart. Where several people play, nobody is "you". */
export function castOf(
  app: App,
  ids: readonly string[],
  humans: number,
  changes: Record<string, Options> = {},
  ruleset?: Ruleset,
): Fighter[] {
  const cast = ids.map((id, seat) => {
    const fighter = describeFighter(app, id, getOwn(changes, id), ruleset);
    if (humans < 2 || pronounForms(fighter.pronouns)[0] !== 'you') return fighter;
    const isUnnamed = /^you$/i.test(fighter.name) || fighter.name === usualName(app.say, 'you');
    const name = isUnnamed ? app.say('fight.player', { number: seat + 1 }) : fighter.name;
    return { ...fighter, name, pronouns: 'they' };
  });
  return cast.map((fighter) => {
    const namesakes = cast.filter(({ name }) => name === fighter.name);
    const number = namesakes.indexOf(fighter) + 1;
    return namesakes.length > 1
      ? { ...fighter, name: app.say('fight.namesake', { name: fighter.name, number }) }
      : fighter;
  });
}

export const linedUp = (app: App, typed: Lineup, start?: Start): Lineup =>
  app.modules.reduce((fight, module) => module.lineUp?.(app, fight, start) ?? fight, typed);

/** The story's present definitions for one fight. `changes`, by id, apply to this description only. */
export function describeFight(
  app: App,
  typedIds: string[],
  typedOptions: Options,
  changes?: Record<string, Options>,
  start?: Start,
): FightSetup {
  const { ids: listed, options: given } = linedUp(app, { ids: typedIds, options: typedOptions }, start);
  const ruleset = rulesetNamed(app.catalog, String(given.rules ?? usualRules(app, listed)));
  const entrants = entrantsOf(listed);
  const ids = entrants.map(({ id }) => id);
  const table = { ...commonFightOptions(app), ...ruleset.fightOptions };
  const options = withDefaults(
    table,
    readAgain('This fight', ruleset.fightOptions ?? {}, { ...given, rules: ruleset.id }),
  );
  const stray = Object.keys(given).find((keyword) => !table[keyword]);
  if (stray)
    throw new Mistake(`${stray} is not an option of rules "${ruleset.id}". Remove it.`, {
      code: 'stray-option',
      keyword: stray,
      rules: ruleset.id,
    });
  checkLineup(app, listed, ruleset);
  const humans = Number(options.humans);
  if (humans > ids.length) throw new Mistake(`humans is ${humans}, with only ${ids.length} fighters. Lower it.`);
  return {
    fighters: castOf(app, ids, humans, changes, ruleset).map((fighter, seat) =>
      withoutUndefined({ ...fighter, ...entrants[seat] }),
    ),
    options,
    maneuvers: playableManeuvers(app),
    definitions: allDefinitions(app),
  };
}

export function personOf({ id, name, pronouns, portrait, like }: Person): Person {
  return withoutUndefined({ id, name, pronouns, portrait, like });
}

/** The author's, or a fresh one. */
export const seedOf = (app: App, { seed }: Options): string => String(seed ?? app.host.freshSeed());
