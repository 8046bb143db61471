import type { Seat } from '../../src/core/fighter';
import { LIMITS } from '../../src/core/limits';
import { callOff, concede, STOPPED } from '../../src/core/match';
import type { Action } from '../../src/ui/fight-page';
import { say } from '../registry';
import { readSaved, writeSaved } from '../saving/saved';
import type { Desk } from './desk';
import { accountOf, exportActions } from './export';
import { preludeFor } from './prelude';
import type { SavedFight } from './saved-fight';

/** The buttons beside the choices. `seat` is whose turn it is to choose, if anyone's. */
export function toolsOf(desk: Desk, fight: SavedFight, seat: Seat | null): Action[] {
  const { options } = desk.plan;
  const { showDice = false, music = true } = readSaved();
  const tools: Action[] = [];
  const add = (id: string, run: () => void, pressed?: boolean): number =>
    tools.push({ id, label: say(`fight.${id}`), run, pressed });

  add('show-dice', () => desk.change(() => writeSaved({ showDice: !showDice })), showDice);
  if (options.music) add('mute', () => desk.change(() => writeSaved({ music: !music })), !music);
  if (options['give-up'] && seat !== null)
    add('give-up', () => desk.moveNow((game, match) => concede(game, match, seat)));
  // A defense that stops everything is no stalemate by the rules, but a clever opponent picks it for ever.
  if (seat !== null && fight.match.state.turns - (fight.scoredOn ?? 0) >= LIMITS.standoff)
    add('call-draw', () => desk.moveNow((_, match) => callOff(match, 'stalemate')));
  // The safety tool that <<prematch>> promises.
  if (!fight.result && preludeFor(fight.key, fight.people))
    add('stop', () => desk.moveNow((_, match) => callOff(match, STOPPED)));
  if (!options.narrate) return tools;

  if (!fight.result) add('export', () => desk.change(() => (desk.exporting = !desk.exporting)), desk.exporting);
  const notify = (message: string): void => desk.change(() => (desk.notice = message));
  return fight.result || desk.exporting ? [...tools, ...exportActions(() => accountOf(desk.fight()), notify)] : tools;
}
