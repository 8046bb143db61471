import { outcomeOf } from '../../kernel/match';
import { verdictOf } from '../../kernel/result';
import type { App } from '../app';
import type { SavedFight } from '../saving/format';
import { gameFor, sayIn } from './saved-fight';

/** How the fight ended, in a few words. "Victory" and "Defeat" need one reader whose they are. */
export function headlineOf(app: App, fight: SavedFight): string | undefined {
  const { match, people } = fight;
  const outcome = outcomeOf(gameFor(app, fight), match);
  if (!outcome) return undefined;
  const { winner, winners, reason, places } = outcome;
  const say = sayIn(app, fight);
  const alone = match.humans === 1;
  if (alone && places && places[0] > 1 && people.length > 2)
    return say('fight.ended.place', { place: places[0], count: people.length });
  if (reason === 'fled') return say('fight.ended.fled');
  if (winner === null) return say(`fight.ended.${match.calledOff || reason === 'stalemate' ? reason : 'draw'}`);
  if (alone && verdictOf(outcome) === 'win') return say('fight.ended.win');
  if (alone && (winners || people.length === 2))
    return say(match.conceded.length ? 'fight.ended.surrender' : 'fight.ended.lose');
  return say('fight.ended.winner', { name: people[winner].name });
}
