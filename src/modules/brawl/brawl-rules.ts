import type { Fighter, FightSetup, Seat } from '../../kernel/fighter';
import { getOwn } from '../../kernel/json';
import { oncePerFight } from '../../kernel/memo';
import { Mistake } from '../../kernel/mistake';
import type { Rules } from '../../kernel/ruleset';
import { unknownName } from '../../kernel/unknown-name';
import { shrewd } from './brawl-tactics';
import type { Brawler, Config, Event, State, ToHit, View } from './brawl-types';
import { resolve } from './exchange';
import { allManeuvers, buildManeuver } from './maneuvers';
import { isStalemate, options } from './usable-maneuvers';

const BOTH_SEATS: readonly Seat[] = [0, 1];

function configure({ fighters, options: fight, maneuvers: given }: FightSetup): Config {
  const known = allManeuvers(given);
  const maneuvers: Config['maneuvers'] = {};

  const listed = (fighter: Fighter, list: 'attacks' | 'defenses'): string[] =>
    (fighter.options[list] as string[]).map((id) => {
      if (!getOwn(known, id))
        throw unknownName('maneuver', id, Object.keys(known), `It is in the ${list} of "${fighter.id}".`);
      const { kind } = (maneuvers[id] = buildManeuver(id, known[id]));
      const home = kind === 'defense' ? 'defenses' : 'attacks';
      if (home !== list) throw new Mistake(`"${fighter.id}" has the ${kind} "${id}" in ${list}. Move it to ${home}.`);
      return id;
    });

  const brawler = (fighter: Fighter): Brawler => {
    const { skill, toughness, health, wounds } = fighter.options as Record<string, number>;
    const [attacks, defenses] = [listed(fighter, 'attacks'), listed(fighter, 'defenses')];
    const shortfall = fighter.given ? wounds - Number(fighter.given.wounds ?? 0) : 0;
    return { skill, toughness, health, wounds, attacks, defenses, ...(shortfall > 0 && { shortfall }) };
  };

  const ids = fighters.map(({ id }) => id);
  const first = fight.first?.toString();
  if (first && !ids.includes(first)) throw unknownName('fighter', first, ids, 'first must name someone in this fight.');
  return {
    fighters: fighters.map(brawler),
    maneuvers,
    toHit: fight['to-hit'] as ToHit,
    room: Number(fight.room),
    corneredPenalty: Number(fight['cornered-penalty']),
    first: first ? ids.indexOf(first) : null,
    keepWounds: Boolean(fight['keep-wounds']),
  };
}

/** Each `when` and `supply` of the fight's maneuvers. */
export const questions = oncePerFight((config: Config): string[] =>
  Object.values(config.maneuvers).flatMap(({ when, supply }) => [when ?? [], supply ?? []].flat()),
);

/** Until the story answers, every condition holds and every supply has one left. */
const placeholderAnswers = oncePerFight((config: Config) =>
  Object.fromEntries(questions(config).map((question) => [question, 1])),
);

export function initialState(config: Config, attacker: Seat): State {
  return {
    turns: 0,
    attacker,
    health: config.fighters.map(({ health, wounds }) => Math.max(0, health - wounds)),
    position: 0,
    penalty: [0, 0],
    used: [{}, {}],
    facts: { ...placeholderAnswers(config) },
    conceded: null,
    stalemate: false,
  };
}

export const startsInStalemate = oncePerFight((config: Config) => isStalemate(config, initialState(config, 0)));

export const brawlRules: Rules<Config, State, View, Event> = {
  id: 'brawl',
  seats: 2,
  tactics: { shrewd },
  configure,
  options,
  resolve,
  waitingOn: () => BOTH_SEATS,
  concede: (_config, state, seat) => (state.conceded = seat),
  tally: ({ health }) => ({ health }),

  start(config, dice, emit) {
    const state = initialState(config, config.first ?? dice.roll(1, 2) - 1);
    state.stalemate = startsInStalemate(config);
    emit?.({ type: 'first', attacker: state.attacker, coin: config.first === null });
    return state;
  },

  view(config, { turns, attacker, health, position, penalty, used, facts, conceded, stalemate }, seat) {
    return { seat, config, turns, attacker, health, position, penalty, used, facts, conceded, stalemate };
  },

  outcome(_config, { health, conceded, stalemate }) {
    if (conceded !== null) return { winner: 1 - conceded, reason: 'surrender' };
    if (!health[0] || !health[1]) return { winner: health[0] ? 0 : health[1] ? 1 : null, reason: 'knockout' };
    return stalemate ? { winner: null, reason: 'stalemate' } : null;
  },
};
