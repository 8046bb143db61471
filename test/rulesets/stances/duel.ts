import { seededDice } from '../../../src/core/dice';
import { drawWeighted, seedStream } from '../../../src/core/stream';
import { stances } from '../../../src/rulesets/stances';
import { scriptedDice, setupOf, tellingOf } from '../support';

/** A fight that a test steps through with scripted dice. */
export function duel(fighters: Record<string, unknown>[] = [{}, {}], fightOptions = {}) {
  const config = stances.configure(setupOf(stances, fighters, fightOptions));
  const state = stances.start(config, scriptedDice());
  const events = [];
  const telling = { ...tellingOf(stances), names: [...'ABCDEFGH'].slice(0, fighters.length) };
  const options = (seat: number) => stances.options(config, state, seat);
  const waiting = () => stances.waitingOn(config, state);

  function step(choices: string[], ...faces: number[]) {
    for (const seat of waiting()) {
      if (!options(seat).includes(choices[seat])) throw new Error(`Seat ${seat} may not choose ${choices[seat]}.`);
    }
    const dice = scriptedDice(...faces);
    stances.resolve(config, state, choices, dice, (event) => events.push(event));
    dice.expectAllUsed();
  }

  return {
    config,
    state,
    options,
    waiting,
    step,
    /** A whole round in which nobody rerolls. */
    round(picks: string[], ...faces: number[]) {
      step(picks, ...faces);
      if (state.phase === 'reroll') step(picks.map((_, seat) => options(seat)[0]));
    },
    concede: (seat: number) => stances.concede(config, state, seat),
    each: (field: string) => state.fighters.map((fighter) => fighter[field]),
    outcome: () => stances.outcome(config, state),
    aftermath: () => stances.aftermath!(config, state, stances.outcome(config, state)!),
    beat: () => stances.describe(config, events.at(-1), telling),
    screen: (draft: string[] = [], seat = 0) =>
      stances.present(
        stances.view(config, state, seat),
        waiting().includes(seat) && !stances.outcome(config, state) ? options(seat) : [],
        telling,
        draft,
      ),
  };
}

/** Plays seeded fights, and returns each seat's share of the wins, the share of draws and the mean rounds. */
export function simulate(tactics, fights: number, fighters = tactics.map(() => ({})), seed = 'stances') {
  const config = stances.configure(setupOf(stances, fighters));
  const dice = seededDice(seedStream(seed, 'dice'));
  const minds = seedStream(seed, 'minds');
  const result = { wins: tactics.map(() => 0), draws: 0, rounds: 0 };
  for (let fight = 0; fight < fights; fight++) {
    const state = stances.start(config, dice);
    let memories = tactics.map(() => null);
    const emit = (event) => (memories = tactics.map(({ observe }, seat) => observe?.(memories[seat], event, seat)));
    while (!stances.outcome(config, state)) {
      if (state.turns > 500) throw new Error('The fight does not end.');
      const choices = [];
      for (const seat of stances.waitingOn(config, state)) {
        const options = stances.options(config, state, seat);
        const weigh = () => tactics[seat].weigh(stances.view(config, state, seat), options, memories[seat] ?? null);
        choices[seat] = options[options.length > 1 ? drawWeighted(minds, weigh()) : 0];
      }
      stances.resolve(config, state, choices, dice, emit);
    }
    const { winner } = stances.outcome(config, state)!;
    if (winner === null) result.draws += 1 / fights;
    else result.wins[winner] += 1 / fights;
    result.rounds += state.turns / fights;
  }
  return result;
}

const STANCE_OF = { A: 'all-out', C: 'careful', D: 'defend' };

/** Stances by a cycle such as "DA", or by a function of the view; and some powers whenever `when` holds. */
export function habit(pattern, powers = '', when = '') {
  return {
    weigh(view, options) {
      if (view.own) return options.map((option) => Number((option === 'reroll') === view.own.face < 4));
      const letter = typeof pattern === 'string' ? pattern[view.turns % pattern.length] : pattern(view);
      const plain = `${STANCE_OF[letter]} ${1 - view.seat}`;
      const wanted =
        (!when || when === letter) && options.includes(`${plain} ${powers}`) ? `${plain} ${powers}` : plain;
      return options.map((option) => Number(option === wanted));
    },
  };
}
