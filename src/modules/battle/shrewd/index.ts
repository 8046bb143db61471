import type { Dice } from '../../../kernel/dice';
import { chancesOfTotals } from '../../../kernel/every-roll';
import type { Seat } from '../../../kernel/fighter';
import { cached } from '../../../kernel/memo';
import { DECLINE, waitingOn } from '../options';
import { onACopy } from '../preview';
import { isSwap } from '../reserves/swap';
import { step } from '../resolve';
import type { Rulebook } from '../rulebook';
import { avoidingWaste, weighOptions } from '../tactics';
import type { State } from '../types';
import { Race } from './race';

const TRIALS = 12;
/** Each is prime to `TRIALS`, so that the rolls of one trial do not all fall high or low together. */
const STRIDES = [1, 5, 7, 11];

/** Over all the trials, each roll falls once in each twelfth of its range. `path` notes how it fell. */
function evenDice(trial: number, path: number[]): Dice {
  const pick = (chances: readonly number[]): number => {
    const depth = path.length;
    let left = (((trial * STRIDES[depth % STRIDES.length] + depth * 5) % TRIALS) + 0.5) / TRIALS;
    let place = 0;
    while (place < chances.length - 1 && (left -= chances[place]) > 0) place++;
    path.push(place);
    return place;
  };
  return { pick, roll: (count, sides) => count + pick(chancesOfTotals(count, sides)) };
}

function worthOf(race: Race, book: Rulebook, state: State, seat: Seat, option: string): number {
  const seen = new Map<string, number>();
  let total = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    const path: number[] = [];
    const battle = onACopy(book, state, evenDice(trial, path));
    const choices: string[] = [];
    choices[seat] = option;
    step(battle, choices);
    while (battle.state.action && !battle.state.ending)
      step(
        battle,
        waitingOn(book.config, battle.state).map(() => DECLINE),
      );
    if (!path.length) return race.standingIn(battle.state);
    total += cached(seen, path.join(), () => race.standingIn(battle.state));
  }
  return total / TRIALS;
}

/** About how many steps of the rules it takes to weigh one option. */
const EFFORT = 100;

/** Tries each option by the real rules, and takes the one that leaves its side best placed. */
export const shrewd = avoidingWaste((decision) => {
  const { book, state, seat, options } = decision;
  const race = new Race(book, state.fighters[seat].side);
  const allowed = weighOptions(decision, ({ weight }) => weight);
  const worths = options.map((option, place) =>
    allowed[place] || option === DECLINE || isSwap(option) ? worthOf(race, book, state, seat, option) : -Infinity,
  );
  const best = Math.max(...worths);
  // A reaction that gains nothing is kept for later.
  if (worths[options.indexOf(DECLINE)] > best - 1e-9) return options.map((option) => Number(option === DECLINE));
  return worths.map((worth) => Number(worth > best - 1e-9));
}, EFFORT);
