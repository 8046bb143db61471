import { getOwn } from '../kernel/json';
import { text, type Options } from '../kernel/options';
import type { Kind } from './module';

/** What a story can define in any pack. */
export const BASE_KINDS = {
  fighter: {
    field: 'fighters',
    options: {
      name: { ...text(), mayBeBlank: true },
      pronouns: { type: 'pronouns', mayBeBlank: true },
      like: { type: 'id' },
      tactics: { type: 'id', default: 'random' },
      portrait: { type: 'image', mayBeBlank: true },
    },
    unknownFix: 'A stat of your own needs its <<stat>> or <<ruleset>> ahead of this fighter.',
  },
  maneuver: { field: 'maneuvers' },
} satisfies Record<string, Kind<unknown>>;

/** Options as the story has them now. What is remade as a copy keeps nothing of its old definition. */
export const withChanges = (base: Options | undefined, changes: Options | undefined): Options | undefined =>
  changes?.like ? changes : (base || changes) && { ...base, ...changes };

/** The same for all of a kind, by id. */
export function allWithChanges(
  bases: Record<string, Options> = {},
  changes: Record<string, Options> = {},
): Record<string, Options> {
  const ids = Object.keys({ ...bases, ...changes });
  return Object.fromEntries(ids.map((id) => [id, withChanges(getOwn(bases, id), getOwn(changes, id)) ?? {}]));
}
