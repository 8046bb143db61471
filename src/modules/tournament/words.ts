import type { Words } from '../../kernel/words';

export const tournamentWords: Words = {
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
