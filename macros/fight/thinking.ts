import { gameFor, type SavedFight } from './saved-fight';

/** The long thought of every computer fighter that has any. */
export function* thoughtsOf(fight: SavedFight): Generator<number> {
  const { ruleset, tactics } = gameFor(fight);
  const { config, state, humans } = fight.match;
  for (let seat = humans; seat < tactics.length; seat++) {
    const thought = tactics[seat].prepare?.(ruleset.view(config, state, seat));
    if (thought) yield* { [Symbol.iterator]: () => thought };
  }
}
