import { getOwn } from '../../kernel/json';
import { required } from '../../kernel/mistake';
import type { App } from '../../play/app';
import type { SavedTournament } from '../../play/saving/format';
import type { Action } from '../../view/fight-page';
import { nextBout, seatsOf } from './bouts';
import { BYE, championOf, OPEN, roundsOf } from './bracket';
import type { BracketPage, BracketSide } from './bracket-view';

/** `prize` is the id of whoever holds it, where the rules have one. */
export function bracketPageOf(
  app: App,
  tournament: SavedTournament,
  prize: string | undefined,
  actions: Action[],
): BracketPage {
  const { people, bracket, byLot } = tournament;
  const next = nextBout(tournament);
  const [first, second] = (next ? seatsOf(next) : [required(championOf(bracket))]).map(
    (entrant) => people[entrant].name,
  );
  const holder = people.find(({ id }) => id === prize);
  const sideOf = (entrant: number, winner: number): BracketSide =>
    entrant < 0
      ? { name: app.say(entrant === BYE ? 'tournament.bye' : 'tournament.open'), standing: 'open' }
      : { name: people[entrant].name, standing: winner === OPEN ? 'waiting' : winner === entrant ? 'won' : 'lost' };
  return {
    headline: next ? app.say('tournament.next', { first, second }) : app.say('tournament.champion', { name: first }),
    won: !next,
    notes: [
      ...byLot.map((entrant) => app.say('tournament.lot', { name: people[entrant].name })),
      ...(holder ? [app.say('tournament.prize', { name: holder.name })] : []),
    ],
    rounds: roundsOf(bracket).map((bouts, index) => ({
      title: getOwn(app.words, `tournament.round.${bouts.length}`) ?? app.say('tournament.round', { round: index + 1 }),
      bouts: bouts.map(({ slot, sides, winner }) => ({
        sides: sides.map((side) => sideOf(side, winner)),
        next: slot === next?.slot,
      })),
    })),
    actions,
  };
}
