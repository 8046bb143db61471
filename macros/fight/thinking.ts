import { gameFor, type SavedFight } from './saved-fight';

/** Sets each computer fighter thinking that has long thoughts. It throws if one of them cannot play this fight. */
export function prepareMinds(fight: SavedFight): Iterator<number>[] {
  const { ruleset, tactics } = gameFor(fight);
  const { config, state, humans } = fight.match;
  return tactics.flatMap((mind, seat) =>
    seat < humans ? [] : (mind.prepare?.(ruleset.view(config, state, seat)) ?? []),
  );
}

/** All of that thought, as one piece of work. The fight is read in its first slice. */
export function* thoughtsOf(read: () => SavedFight | undefined): Generator<number> {
  const fight = read();
  if (!fight || fight.result) return;
  for (const thought of prepareMinds(fight)) yield* { [Symbol.iterator]: () => thought };
}
