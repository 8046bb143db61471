import { getOwn } from '../kernel/json';
import { text, type Options } from '../kernel/options';
import type { Kind } from './module';

type ById = Record<string, Options>;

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

/** The same for each id that has changes. Options that come to what they were `before` are that same object. */
export const eachWithChanges = (base: ById = {}, changes: ById, before: ById = {}): ById =>
  Object.fromEntries(
    Object.entries(changes).map(([id, changed]) => {
      const [now = {}, was = now] = [withChanges(getOwn(base, id), changed), getOwn(before, id)];
      return [id, JSON.stringify(now) === JSON.stringify(was) ? was : now];
    }),
  );
