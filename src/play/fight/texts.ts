import { own } from '../../kernel/json';
import { outcomeOf, playerOf, sideOf } from '../../kernel/match';
import { verdictOf } from '../../kernel/result';
import type { RulesText } from '../../kernel/screen';
import type { App } from '../app';
import type { SavedFight } from '../saving/format';
import { termsFor } from './players-words';
import { gameFor, sayIn, tellingFor } from './saved-fight';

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

/** What a reader may look up in mid-fight: the rules in force, and how well the computer plays. */

/** The tactics of the opponents that the computer plays. */
function tacticsFaced(app: App, fight: SavedFight): string[] {
  const game = gameFor(app, fight);
  const { match, people } = fight;
  const faced = [...people.keys()].filter((seat) => playerOf(game, match, seat) === null && sideOf(game, match, seat));
  const tactics = (seat: number): string =>
    game.ruleset.roleOf?.(match.config, match.state, seat).tactics ?? fight.tactics[seat];
  // A battle is as hard as its foes are strong, whatever their tactics.
  return match.humans && !game.ruleset.family ? [...new Set(faced.map(tactics))] : [];
}

const nameOf = (app: App, tactics: string): string => own(app.words, `fight.tactics.${tactics}`) ?? tactics;

export function difficultyOf(app: App, fight: SavedFight): string | undefined {
  const names = [...new Set(tacticsFaced(app, fight).map((tactics) => nameOf(app, tactics)))];
  return names.length ? app.say('fight.difficulty', { tactics: names.join(', ') }) : undefined;
}

/** `view` is that of whoever is looking. */
export function rulesTextOf(app: App, fight: SavedFight, view: unknown): RulesText {
  const text = gameFor(app, fight).ruleset.explain?.(fight.match.config, tellingFor(app, fight), view);
  const opponents = tacticsFaced(app, fight).flatMap(
    (tactics) => own(app.words, `fight.tactics.${tactics}.hint`) ?? [],
  );
  const sections = [
    ...(text?.sections ?? []),
    { heading: difficultyOf(app, fight) ?? '', lines: opponents },
    { heading: app.say('fight.agreed'), lines: termsFor(app, fight.key, fight.people)?.told ?? [] },
  ];
  return { sections: sections.filter(({ lines }) => lines.length), terms: text?.terms ?? [] };
}
