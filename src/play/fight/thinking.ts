import { playerOf, tacticsOf } from '../../kernel/match';
import type { App } from '../app';
import type { SavedFight } from '../saving/format';
import { gameFor } from './saved-fight';

/** Sets each computer fighter thinking that has long thoughts. It throws if one of them cannot play this fight. */
export function prepareMinds(app: App, fight: SavedFight): Iterator<number>[] {
  const game = gameFor(app, fight);
  const { config, state, pending } = fight.match;
  return [...pending.keys()]
    .filter((seat) => playerOf(game, fight.match, seat) === null)
    .flatMap((seat) => tacticsOf(game, config, state, seat).prepare?.(game.ruleset.view(config, state, seat)) ?? []);
}

/** All of that thought, as one piece of work. The fight is read in its first slice. */
export function* thoughtsOf(app: App, read: () => SavedFight | undefined): Generator<number> {
  const fight = read();
  if (!fight || fight.result) return;
  for (const thought of prepareMinds(app, fight)) yield* { [Symbol.iterator]: () => thought };
}
