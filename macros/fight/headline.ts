import { outcomeOf } from '../../src/core/match';
import { say } from '../registry';
import { gameFor, type SavedFight } from './saved-fight';

/** How the fight ended, in a few words. "Victory" and "Defeat" need one reader whose they are. */
export function headlineOf(fight: SavedFight): string | undefined {
  const { match, people } = fight;
  const outcome = outcomeOf(gameFor(fight), match);
  if (!outcome) return undefined;
  const { winner, reason } = outcome;
  if (winner === null) return say(`fight.ended.${match.calledOff || reason === 'stalemate' ? reason : 'draw'}`);
  const alone = match.humans === 1;
  if (alone && winner === 0) return say('fight.ended.win');
  if (alone && people.length === 2) return say(match.conceded.length ? 'fight.ended.surrender' : 'fight.ended.lose');
  return say('fight.ended.winner', { name: people[winner].name });
}
