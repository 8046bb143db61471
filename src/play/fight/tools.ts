import type { Seat } from '../../kernel/fighter';
import { LIMITS } from '../../kernel/limits';
import { callOff, concede, STOPPED } from '../../kernel/match';
import type { Action } from '../../view/fight-page';
import type { App } from '../app';
import { allowMusic, preferencesOf } from '../preferences';
import type { SavedFight } from '../saving/format';
import { readSaved, writeSaved } from '../saving/saved';
import { confirmed, exportsOf } from './confirm';
import { termsFor } from './prematch-terms';
import { gameFor, sayIn } from './saved-fight';
import type { ShownFight } from './shown-fight';

/** The buttons beside the choices. `seat` is whose turn it is to choose, if anyone's. */
export function toolsOf(app: App, shown: ShownFight, fight: SavedFight, seat: Seat | null): Action[] {
  const { options } = shown.plan;
  const { showDice = false } = readSaved(app);
  const { music = true } = preferencesOf(app);
  const say = sayIn(app, fight);
  const tools: Action[] = [];
  const add = (id: string, run: () => void, pressed?: boolean): number =>
    tools.push({ id, label: say(`fight.${id}`), run, pressed });

  add('show-dice', () => shown.change(() => writeSaved(app, { showDice: !showDice })), showDice);
  if (options.music) add('mute', () => shown.change(() => allowMusic(app, !music)), !music);
  if (options['give-up'] && seat !== null && !shown.question)
    add('give-up', () =>
      confirmed(app, shown, 'ask.give-up', () => shown.moveNow((game, match) => concede(game, match, seat))),
    );
  // A defense that stops everything is no stalemate by the rules, but a clever opponent picks it for ever.
  const { turns } = fight.match.state;
  const drags = gameFor(app, fight).ruleset.canDragOn && turns >= LIMITS.longBattle;
  if (seat !== null && (drags || turns - (fight.scoredOn ?? 0) >= LIMITS.standoff))
    add('call-draw', () => shown.moveNow((_, match) => callOff(match, 'stalemate')));
  // The safety tool of any game between people, and of one that <<prematch>> led to.
  if (!fight.result && (fight.match.humans > 1 || termsFor(app, fight.key, fight.people)))
    add('stop', () => shown.moveNow((_, match) => callOff(match, STOPPED)));
  if (!options.narrate) return tools;

  if (!fight.result) add('export', () => shown.change(() => (shown.exporting = !shown.exporting)), shown.exporting);
  return (fight.result || shown.exporting) && !shown.question ? [...tools, ...exportsOf(app, shown)] : tools;
}
