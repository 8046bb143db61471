import { seededDice, seedStream } from '../../kernel/dice';
import type { FightSetup } from '../../kernel/fighter';
import { outcomeOf, STOPPED, type Game, type Match } from '../../kernel/match';
import { required } from '../../kernel/mistake';
import type { Options } from '../../kernel/options';
import type { App } from '../../play/app';
import { rulesetNamed } from '../../play/catalog';
import { describeFight, describeFighter, personOf } from '../../play/describe-fight';
import { aftermathOf, changeFighter } from '../../play/fight/aftermath';
import type { SavedTournament } from '../../play/saving/format';
import { boutsDue, withWinner, type Bout } from './bracket';

/** A bout that is drawn this often goes by lot, so that no tournament can stick. */
const MOST_DRAWS = 5;

/** People are listed first among the entrants, and so take the first seats. */
export const seatsOf = ({ sides }: Bout): number[] => [...sides].sort((a, b) => a - b);

export const hasPerson = (tournament: SavedTournament, bout: Bout): boolean => seatsOf(bout)[0] < tournament.humans;

/** The computer's bouts of a round come first. */
export function nextBout(tournament: SavedTournament): Bout | undefined {
  const due = boutsDue(tournament.bracket);
  return due.find((bout) => !hasPerson(tournament, bout)) ?? due[0];
}

/** Made when the bout starts, so that it sees the xp and wounds of the last. */
export function boutSetup(
  app: App,
  tournament: Pick<SavedTournament, 'people' | 'humans' | 'seed' | 'fought' | 'doubles'>,
  seats: number[],
  given: Options,
): FightSetup {
  const people = seats.map((entrant) => tournament.people[entrant]);
  const ids = people.map(({ id }) => id);
  const { first, ...options } = given;
  const setup = describeFight(app, ids, {
    scene: 'tournament',
    ...options,
    ...(ids.includes(String(first)) && { first }),
    humans: seats.filter((entrant) => entrant < tournament.humans).length,
    seed: `${tournament.seed}:${tournament.fought}`,
  });
  const ruleset = rulesetNamed(app.catalog, String(setup.options.rules));
  return {
    ...setup,
    fighters: setup.fighters.map((fighter, seat) => ({
      ...fighter,
      ...describeFighter(app, fighter.id, tournament.doubles?.[seats[seat]], ruleset),
      ...personOf(people[seat]),
    })),
    inTournament: true,
  };
}

/** Entrants who share an id each keep their own wounds and xp, and leave the definition as it is. */
function withAftermath(app: App, tournament: SavedTournament, bout: Bout, game: Game, match: Match): SavedTournament {
  let { undo, doubles } = tournament;
  const entrants = seatsOf(bout);
  const present = (seat: number): Options =>
    describeFighter(app, tournament.people[entrants[seat]].id, doubles?.[entrants[seat]], game.ruleset).options;
  aftermathOf(app, game, match, present)
    .slice(0, entrants.length)
    .forEach((changes, seat) => {
      const entrant = entrants[seat];
      const { id } = tournament.people[entrant];
      const shared = tournament.people.filter((person) => person.id === id).length > 1;
      if (shared) doubles = { ...doubles, [entrant]: { ...doubles?.[entrant], ...changes } };
      else undo = changeFighter(app, game.ruleset, id, changes, undo);
    });
  return { ...tournament, undo, doubles };
}

/** The tournament once the bout that was due has ended in `match`. It also changes the fighters. */
export function afterBout(app: App, before: SavedTournament, game: Game, match: Match): SavedTournament {
  const bout = required(nextBout(before));
  const { winner, reason } = required(outcomeOf(game, match));
  const tournament = { ...withAftermath(app, before, bout, game, match), fought: before.fought + 1 };
  const { seed, bracket, byLot, draws, fought } = tournament;
  // Players who stop for safety lose nothing by it.
  if (reason === STOPPED) return tournament;
  if (winner === null && reason !== 'stalemate' && draws + 1 < MOST_DRAWS) return { ...tournament, draws: draws + 1 };
  const entrant = seatsOf(bout)[winner ?? seededDice(seedStream(seed, `lot ${fought}`)).roll(1, 2) - 1];
  return {
    ...tournament,
    draws: 0,
    bracket: withWinner(bracket, bout, entrant),
    byLot: winner === null ? [...byLot, entrant] : byLot,
  };
}
