import { own } from '../../src/core/json';
import { BYE, championOf, OPEN, roundsOf } from '../../src/tournament/bracket';
import type { BracketPage, BracketSide } from '../../src/ui/bracket/bracket-view';
import type { Action } from '../../src/ui/fight-page';
import { say, words } from '../registry';
import { nextBout, seatsOf } from './bouts';
import type { SavedTournament } from './saved-tournament';

/** `prize` is the id of whoever holds it, where the rules have one. */
export function bracketPageOf(tournament: SavedTournament, prize: string | undefined, actions: Action[]): BracketPage {
  const { people, bracket, byLot } = tournament;
  const next = nextBout(tournament);
  const [first, second] = (next ? seatsOf(next) : [championOf(bracket) as number]).map(
    (entrant) => people[entrant].name,
  );
  const holder = people.find(({ id }) => id === prize);
  const sideOf = (entrant: number, winner: number): BracketSide =>
    entrant < 0
      ? { name: say(entrant === BYE ? 'tournament.bye' : 'tournament.open'), standing: 'open' }
      : { name: people[entrant].name, standing: winner === OPEN ? 'waiting' : winner === entrant ? 'won' : 'lost' };
  return {
    headline: next ? say('tournament.next', { first, second }) : say('tournament.champion', { name: first }),
    won: !next,
    notes: [
      ...byLot.map((entrant) => say('tournament.lot', { name: people[entrant].name })),
      ...(holder ? [say('tournament.prize', { name: holder.name })] : []),
    ],
    rounds: roundsOf(bracket).map((bouts, index) => ({
      title: own(words, `tournament.round.${bouts.length}`) ?? say('tournament.round', { round: index + 1 }),
      bouts: bouts.map(({ slot, sides, winner }) => ({
        sides: sides.map((side) => sideOf(side, winner)),
        next: slot === next?.slot,
      })),
    })),
    actions,
  };
}
