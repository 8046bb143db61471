import { expect } from 'vitest';
import { closedFists as rules } from '../../../src/modules/closed-fists';
import type { Event } from '../../../src/modules/closed-fists/fists-types';
import { scriptedDice, setupOf, tellingOf } from '../support';

type Extras = { rolls?: number[]; [fightOption: string]: unknown };

/** A match with fixed techniques and Pools. `rolls` are the dice rolled at the top of the match. */
export function table(techniques: string[], pools: number[][], { rolls = [], ...options }: Extras = {}) {
  const fighters = techniques.map((technique) => ({ technique }));
  const config = rules.configure(setupOf(rules, fighters, options));
  const events: Event[] = [];
  const emit = (event: Event) => void events.push(event);
  const opening = scriptedDice(...pools.flat(), ...rolls);
  const state = rules.start(config, opening, emit);
  opening.expectAllUsed();

  const match = {
    config,
    state,
    events,
    waiting: () => rules.waitingOn(config, state),
    options: (seat: number) => (match.waiting().includes(seat) ? rules.options(config, state, seat) : []),
    view: (seat: number | null) => rules.view(config, state, seat),
    screen: (seat: number, draft: string[] = []) =>
      rules.present(match.view(seat), match.options(seat), tellingOf(rules), draft),
    outcome: () => rules.outcome(config, state),
    wins: () => rules.tally(state).rounds,
    /** Makes both choices, with null for a seat that has none, and plays on past stops where nobody has one. */
    choose(first: string | null, second: string | null, ...faces: number[]) {
      const dice = scriptedDice(...faces);
      let choices = [first, second].map((choice) => choice ?? 'wait');
      do {
        for (const seat of [0, 1]) {
          expect(match.waiting().includes(seat) ? match.options(seat) : ['wait']).toContain(choices[seat]);
        }
        rules.resolve(config, state, choices, dice, emit);
        choices = ['wait', 'wait'];
      } while (!match.outcome() && match.waiting().every((seat) => match.options(seat)[0] === 'wait'));
      dice.expectAllUsed();
      return match;
    },
    /** Both play the first die left in their Pool. */
    plain: (...faces: number[]) => match.choose('play:0', 'play:0', ...faces),
  };
  return match;
}
