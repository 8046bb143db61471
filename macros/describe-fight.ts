import { rulesetNamed } from '../src/catalog';
import type { Fighter, FightSetup, Person } from '../src/core/fighter';
import { own } from '../src/core/json';
import { Mistake } from '../src/core/mistake';
import { withDefaults, type Options } from '../src/core/options';
import { pronounForms } from '../src/core/pronouns';
import { capitalise } from '../src/core/words';
import { expandChanges, fighterOptions, maneuvers } from './definitions';
import { catalog, say } from './registry';
import { readSaved, withoutUndefined } from './saving/saved';
import { commonFightOptions, macroTables } from './tables';

export function describeFighter(id: string, changes: Options = {}): Fighter {
  const options = withDefaults(macroTables(catalog).fighter.options, {
    ...(changes.like ? {} : fighterOptions(id)),
    ...expandChanges(id, changes),
  });
  const { name, pronouns, portrait, like } = options as Record<string, string | undefined>;
  return {
    id,
    name: name ?? capitalise(id),
    pronouns: pronouns ?? (id === 'you' ? 'you' : 'they'),
    ...(portrait && { portrait }),
    ...(like && { like }),
    ...(readSaved().prize === id && { holdsPrize: true }),
    options,
  };
}

/** Fighters with names that tell them apart. Where several people play, nobody is "you". */
export function castOf(ids: readonly string[], humans: number, changes: Record<string, Options> = {}): Fighter[] {
  const cast = ids.map((id, seat) => {
    const fighter = describeFighter(id, own(changes, id));
    if (humans < 2 || pronounForms(fighter.pronouns)[0] !== 'you') return fighter;
    const name = /^you$/i.test(fighter.name) ? say('fight.player', { number: seat + 1 }) : fighter.name;
    return { ...fighter, name, pronouns: 'they' };
  });
  return cast.map((fighter) => {
    const namesakes = cast.filter(({ name }) => name === fighter.name);
    const number = namesakes.indexOf(fighter) + 1;
    return namesakes.length > 1 ? { ...fighter, name: say('fight.namesake', { name: fighter.name, number }) } : fighter;
  });
}

/** The story's present definitions for one fight. `changes`, by id, apply to this description only. */
export function describeFight(ids: readonly string[], given: Options, changes?: Record<string, Options>): FightSetup {
  const common = commonFightOptions(catalog);
  const ruleset = rulesetNamed(catalog, String(given.rules ?? common.rules.default));
  const table = { ...common, ...ruleset.fightOptions };
  const options = withDefaults(table, given);
  const stray = Object.keys(given).find((keyword) => !table[keyword]);
  if (stray) throw new Mistake(`${stray} is not an option of rules "${ruleset.id}". Remove it.`);
  if (ids.length > ruleset.seats) {
    throw new Mistake(
      `Rules "${ruleset.id}" take ${ruleset.seats} fighters, not ${ids.length}. For more, use rules "stances".`,
    );
  }
  const humans = Number(options.humans);
  if (humans > ids.length) throw new Mistake(`humans is ${humans}, with only ${ids.length} fighters. Lower it.`);
  return { fighters: castOf(ids, humans, changes), options, maneuvers: maneuvers() };
}

export function personOf({ id, name, pronouns, portrait, like }: Person): Person {
  return withoutUndefined({ id, name, pronouns, portrait, like });
}

/** The author's, or a fresh one. `State.random()` would tie the fight to whatever else the story rolls. */
export const seedOf = ({ seed }: Options): string => String(seed ?? Math.random().toString(36).slice(2));
