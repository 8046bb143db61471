/** Tells the reader of a duel how well the computer plays. */
import { getOwn } from '../../kernel/json';
import { playerOf, sideOf } from '../../kernel/match';
import { register, type App } from '../../play/app';
import { withRulesSection } from '../../play/fight/page';
import { gameFor } from '../../play/fight/saved-fight';
import type { Packing } from '../../play/module';
import type { SavedFight } from '../../play/saving/format';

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

export default register({
  words: {
    'fight.difficulty': 'Difficulty: {tactics}',
    'fight.tactics.random': 'easy',
    'fight.tactics.random.hint': 'An easy opponent picks at random.',
    'fight.tactics.shrewd': 'shrewd',
    'fight.tactics.shrewd.hint': 'A shrewd opponent weighs each choice, but never sees yours beforehand.',
    'fight.tactics.perfect': 'perfect',
    'fight.tactics.perfect.hint': 'A perfect opponent makes no mistakes, but never sees your choice beforehand.',
    'fight.tactics.in-order': 'steady',
    'fight.tactics.in-order.hint': 'A steady opponent makes a favourite move whenever it can.',
    'fight.tactics.cycle': 'patterned',
    'fight.tactics.cycle.hint': 'A patterned opponent makes its moves in turn.',
  },
  extendPage(app, _shown, fight, page) {
    const faced = tacticsFaced(app, fight);
    if (!faced.length) return page;
    const names = new Set(faced.map((tactics) => getOwn(app.words, `fight.tactics.${tactics}`) ?? tactics));
    const heading = app.say('fight.difficulty', { tactics: app.say.list([...names], 'comma') });
    const lines = faced.flatMap((tactics) => getOwn(app.words, `fight.tactics.${tactics}.hint`) ?? []);
    return {
      ...withRulesSection(page, { heading, lines }),
      difficulty: page.hide?.includes('stats') ? undefined : heading,
    };
  },
});

export const packing: Packing = { pastedIn: ['battles', 'duels'] };
