import { stances } from '../../../src/modules/stances';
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
