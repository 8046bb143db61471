/** The tactics `random`, and what all tactics share. */
import { amountIn } from '../../character/character';
import type { Seat } from '../../kernel/fighter';
import type { Tactics } from '../../kernel/tactics';
import { rulebookOf } from './definitions/compile-rulebook';
import type { BattleEvent } from './events';
import { choiceIn, DECLINE, isIdle, isWaste } from './options';
import type { AimedManeuver, Maneuver, Rulebook } from './rulebook';
import { FLEE } from './turn/act';
import type { State, View } from './types';

/** One fighter's options, each with what it stands for. */
export interface Decision {
  book: Rulebook;
  state: State;
  seat: Seat;
  options: readonly string[];
  choices: readonly (AimedManeuver | undefined)[];
}

/** Whether its user's `aim` lets this be picked, out of the choices of the same maneuver. */
function suitsAim({ book, state, choices }: Decision, aim: string, { maneuver, target }: AimedManeuver): boolean {
  if (maneuver.target !== 'foe' || target < 0 || aim === 'random') return true;
  const health = amountIn(book, state.fighters[target]);
  return choices.every((rival) => {
    if (rival?.maneuver !== maneuver) return true;
    const theirs = amountIn(book, state.fighters[rival.target]);
    return aim === 'weakest' ? health <= theirs : health >= theirs;
  });
}

const lastResort = (options: readonly string[]): number[] =>
  options.map((option) => Number(options.includes(DECLINE) ? option === DECLINE : option !== FLEE));

/** Shares each maneuver's weight evenly among the targets that its user's `aim` allows. No tactics flee. */
export function weighOptions(decision: Decision, weightOf: (maneuver: Maneuver) => number): number[] {
  const { book, state, seat, options, choices } = decision;
  const { aim } = book.kinds[state.fighters[seat].kind];
  const weights = new Array<number>(choices.length);
  let total = 0;
  // The options of one maneuver stand together.
  for (let from = 0, to = 0; from < choices.length; from = to) {
    const maneuver = choices[from]?.maneuver;
    let targets = 0;
    do {
      const choice = choices[to];
      targets += weights[to] = choice && (!aim || suitsAim(decision, aim, choice)) ? 1 : 0;
    } while (++to < choices.length && maneuver && choices[to]?.maneuver === maneuver);
    const share = maneuver ? weightOf(maneuver) / targets : 0;
    for (let place = from; place < to; place++) total += weights[place] *= share;
  }
  return total ? weights : lastResort(options);
}

type Weigher = (decision: Decision) => number[];

/** If every option is idle, they try a foe for free, or wait. */
function weighUseful(weigh: Weigher, decision: Decision, idle: boolean[]): number[] {
  const { book, state, seat, options, choices } = decision;
  const hasUseful = options.some((option, place) => !idle[place] && option !== FLEE);
  const left = hasUseful ? idle : choices.map((choice) => isWaste(book, state, seat, choice));
  const isKept = (_: unknown, place: number): boolean => !left[place];
  const weights = weigh({ book, state, seat, options: options.filter(isKept), choices: choices.filter(isKept) });
  let next = 0;
  return left.map((isLeft) => (isLeft ? 0 : weights[next++]));
}

/** Tactics that are kept from what can do nothing. */
export const avoidingWaste = (weigh: Weigher, effort: number = 0): Tactics<View, BattleEvent> => ({
  effort,
  weigh({ config, state, seat: viewer }, options) {
    const book = rulebookOf(config);
    const seat = viewer ?? 0;
    const choices = options.map((option) => choiceIn(book, option));
    const decision: Decision = { book, state, seat, options, choices };
    const idle = choices.map((choice) => isIdle(book, state, seat, choice));
    return idle.some(Boolean) ? weighUseful(weigh, decision, idle) : weigh(decision);
  },
});

const byWeight = ({ on, costs, supply, weight }: Maneuver): number => (on && (costs.length || supply) ? 0 : weight);

export const random = avoidingWaste((decision) => weighOptions(decision, byWeight));
