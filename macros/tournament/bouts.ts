import { gameOf } from '../../src/catalog';
import { seededDice } from '../../src/core/dice';
import type { FightSetup } from '../../src/core/fighter';
import { outcomeOf, startMatch, watch } from '../../src/core/match';
import type { Options } from '../../src/core/options';
import type { Outcome } from '../../src/core/ruleset';
import { seedStream } from '../../src/core/stream';
import { boutsDue, withWinner, type Bout } from '../../src/tournament/bracket';
import { ask, describeFight } from '../describe-fight';
import { applyAftermath } from '../fight/turn';
import { catalog } from '../registry';
import type { SavedTournament } from './saved-tournament';

/** A bout that is drawn this often goes by lot, so that no tournament can stick. */
const MOST_DRAWS = 5;

/** People are listed first among the entrants, and so take the first seats. */
export const seatsOf = ({ sides }: Bout): number[] => [...sides].sort((a, b) => a - b);

const hasPerson = (tournament: SavedTournament, bout: Bout): boolean => seatsOf(bout)[0] < tournament.humans;

/** The computer's bouts of a round come first. */
export function nextBout(tournament: SavedTournament): Bout | undefined {
  const due = boutsDue(tournament.bracket);
  return due.find((bout) => !hasPerson(tournament, bout)) ?? due[0];
}

/** Made when the bout starts, so that it sees the xp and wounds of the last. */
export function boutSetup(
  tournament: Pick<SavedTournament, 'people' | 'humans' | 'seed' | 'fought'>,
  seats: number[],
  given: Options,
): FightSetup {
  const people = seats.map((entrant) => tournament.people[entrant]);
  const ids = people.map(({ id }) => id);
  const { first, ...options } = given;
  const setup = describeFight(ids, {
    scene: 'tournament',
    ...options,
    ...(ids.includes(String(first)) && { first }),
    humans: seats.filter((entrant) => entrant < tournament.humans).length,
    seed: `${tournament.seed}:${tournament.fought}`,
  });
  return {
    ...setup,
    fighters: setup.fighters.map((fighter, seat) => ({ ...fighter, ...people[seat] })),
    inTournament: true,
  };
}

export function afterBout(tournament: SavedTournament, bout: Bout, { winner, reason }: Outcome): SavedTournament {
  const { seed, bracket, byLot, draws } = tournament;
  const fought = tournament.fought + 1;
  // Players who stop for safety lose nothing by it.
  if (reason === 'stopped') return { ...tournament, fought };
  if (winner === null && reason !== 'stalemate' && draws + 1 < MOST_DRAWS)
    return { ...tournament, fought, draws: draws + 1 };
  const entrant = seatsOf(bout)[winner ?? seededDice(seedStream(seed, `lot ${fought}`)).roll(1, 2) - 1];
  return {
    ...tournament,
    fought,
    draws: 0,
    bracket: withWinner(bracket, bout, entrant),
    byLot: winner === null ? [...byLot, entrant] : byLot,
  };
}

/** Fights, by the real rules, every bout that is due and has no person in it. */
export function playComputerBouts(start: SavedTournament, options: Options): SavedTournament {
  let tournament = start;
  for (let bout; (bout = nextBout(tournament)) && !hasPerson(tournament, bout);) {
    const setup = boutSetup(tournament, seatsOf(bout), options);
    const game = gameOf(catalog, setup);
    const begun = startMatch(game, setup, { humans: 0, seed: String(setup.options.seed), ask });
    const { match } = watch(game, begun.match, Infinity);
    applyAftermath(game, match, setup.fighters);
    tournament = afterBout(tournament, bout, outcomeOf(game, match) as Outcome);
  }
  return tournament;
}
