import '../resuming/module';
import { LIMITS } from '../../kernel/limits';
import type { Options } from '../../kernel/options';
import type { Words } from '../../kernel/words';
import { register } from '../../play/app';
import { gameFor } from '../../play/fight/saved-fight';
import type { Packing } from '../../play/module';
import { loadTournament, storeTournament } from '../../play/saving/saved';
import { afterBout } from './bouts';
import type { Bracket } from './bracket';
import { checkTournament, openTournament } from './open-tournament';

declare module '../../play/saving/format' {
  interface SavedTournament {
    /** The first this many entrants are played by people. */
    humans: number;
    seed: string;
    /** By entrant, what the bouts have changed in those who share an id. */
    doubles?: Record<number, Options>;
    bracket: Bracket;
    /** How often the bout that is due has been drawn. */
    draws: number;
    /** The entrants who went through by lot. */
    byLot: number[];
  }
}

const words: Words = {
  'tournament.next': 'Next: {first} against {second}',
  'tournament.fight': 'Fight',
  'tournament.again': 'Fight it again',
  'tournament.restart': 'New tournament',
  'tournament.round': 'Round {round}',
  'tournament.round.4': 'Quarter-finals',
  'tournament.round.2': 'Semi-finals',
  'tournament.round.1': 'Final',
  'tournament.bye': 'Bye',
  'tournament.open': 'To be decided',
  'tournament.won': 'Won',
  'tournament.lot': 'Through by lot, after drawn bouts: {name}',
  'tournament.champion': 'Champion: {name}',
  'tournament.trophy': 'The trophy',
  'tournament.prize': 'The Prize is held by: {name}',
};

export default register({
  macros: {
    tournament: {
      table: ({ fight }) => ({ ids: [2, LIMITS.entrants], options: fight }),
      run: (app, _call, place) =>
        place.showFights(['fight', 'tournament'], (call) => openTournament(app, checkTournament(app, call))),
      checkFights: checkTournament,
    },
  },
  words,
  // A bout counts as it ends and not at Continue, or one that another fight then displaced would be fought twice.
  fightEnds(app, fight) {
    const tournament = loadTournament(app, fight.key);
    if (tournament) storeTournament(app, afterBout(app, tournament, gameFor(app, fight), fight.match));
  },
});

export const packing: Packing = { pastedIn: ['battles', 'duels'] };
