import { gameFor, type SavedFight } from './saved-fight';

const SLICE_MS = 8;

/** Runs `work` in slices with the page free between them. Quick work is done before this returns. */
export function inSlices(work: Iterator<unknown>, wanted: () => boolean, done: () => void): void {
  const deadline = performance.now() + SLICE_MS;
  do {
    if (work.next().done) return done();
  } while (performance.now() < deadline);
  setTimeout(() => wanted() && inSlices(work, wanted, done));
}

/** The long thought of every computer fighter that has any. */
export function* thoughtsOf(fight: SavedFight): Generator<number> {
  const { ruleset, tactics } = gameFor(fight);
  const { config, state, humans } = fight.match;
  for (let seat = humans; seat < tactics.length; seat++) {
    const thought = tactics[seat].prepare?.(ruleset.view(config, state, seat));
    if (thought) yield* { [Symbol.iterator]: () => thought };
  }
}
