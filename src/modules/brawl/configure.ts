import type { Fighter, FightSetup } from '../../kernel/fighter';
import { own } from '../../kernel/json';
import { Mistake } from '../../kernel/mistake';
import { unknownName } from '../../kernel/unknown-name';
import { allManeuvers, buildManeuver } from './maneuvers';
import type { Brawler, Config, ToHit } from './types';

export function configure({ fighters, options, maneuvers: given }: FightSetup): Config {
  const known = allManeuvers(given);
  const maneuvers: Config['maneuvers'] = {};

  const listed = (fighter: Fighter, list: 'attacks' | 'defenses'): string[] =>
    (fighter.options[list] as string[]).map((id) => {
      if (!own(known, id))
        throw unknownName('maneuver', id, Object.keys(known), `It is in the ${list} of "${fighter.id}".`);
      const { kind } = (maneuvers[id] = buildManeuver(id, known[id]));
      const home = kind === 'defense' ? 'defenses' : 'attacks';
      if (home !== list) throw new Mistake(`"${fighter.id}" has the ${kind} "${id}" in ${list}. Move it to ${home}.`);
      return id;
    });

  const brawler = (fighter: Fighter): Brawler => {
    const { skill, toughness, health, wounds } = fighter.options as Record<string, number>;
    return {
      skill,
      toughness,
      health,
      wounds,
      attacks: listed(fighter, 'attacks'),
      defenses: listed(fighter, 'defenses'),
    };
  };

  const ids = fighters.map(({ id }) => id);
  const first = options.first as string | undefined;
  if (first && !ids.includes(first)) throw unknownName('fighter', first, ids, 'first must name someone in this fight.');
  return {
    fighters: fighters.map(brawler),
    maneuvers,
    toHit: options['to-hit'] as ToHit,
    room: options.room as number,
    corneredPenalty: options['cornered-penalty'] as number,
    first: first ? ids.indexOf(first) : null,
    keepWounds: options['keep-wounds'] as boolean,
  };
}
