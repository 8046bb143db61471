import { HEALTH } from '../../../character/character';
import { maximumIn } from '../../../character/stats';
import type { Seat } from '../../../kernel/fighter';
import { choiceIn, DECLINE } from '../options';
import type { Maneuver, Rulebook } from '../rulebook';
import { FLEE } from '../turn/act';
import type { State } from '../types';

/** Whether `aim` lets this option be picked, out of those for the same maneuver. */
function suitsAim(
  book: Rulebook,
  state: State,
  aim: string | undefined,
  option: string,
  options: readonly string[],
): boolean {
  const choice = choiceIn(book, option);
  if (!choice || choice.maneuver.target !== 'foe' || choice.target < 0 || !aim || aim === 'random') return true;
  const health = state.fighters[choice.target].pools[HEALTH];
  return options.every((other) => {
    const rival = choiceIn(book, other);
    if (rival?.maneuver !== choice.maneuver) return true;
    const theirs = state.fighters[rival.target].pools[HEALTH];
    return aim === 'weakest' ? health <= theirs : health >= theirs;
  });
}

/** Shares each maneuver's weight evenly among the targets that its user's `aim` allows. No tactics flee. */
export function weighOptions(
  book: Rulebook,
  state: State,
  seat: Seat,
  options: readonly string[],
  weightOf: (maneuver: Maneuver) => number,
): number[] {
  const { aim } = book.kinds[state.fighters[seat].kind];
  const weights = new Array<number>(options.length).fill(0);
  let total = 0;
  // The options of one maneuver stand together.
  for (let from = 0, to = 0; from < options.length; from = to) {
    const maneuver = choiceIn(book, options[from])?.maneuver;
    let targets = 0;
    do targets += weights[to] = maneuver && suitsAim(book, state, aim, options[to], options) ? 1 : 0;
    while (++to < options.length && maneuver && choiceIn(book, options[to])?.maneuver === maneuver);
    const share = maneuver ? weightOf(maneuver) / targets : 0;
    for (let place = from; place < to; place++) total += weights[place] *= share;
  }
  if (total) return weights;
  return options.map((option) => Number(options.includes(DECLINE) ? option === DECLINE : option !== FLEE));
}

/** The share of their Health that a fighter has left. */
export const healthShare = (book: Rulebook, state: State, seat: Seat): number =>
  state.fighters[seat].pools[HEALTH] / maximumIn(book, state, state.fighters[seat]);
