import type { Options } from '../kernel/options';
import { readCarried, type Carried } from './carried';
import { HEALTH, type Character, type World } from './character';
import { isRolled } from './enter';
import type { CharacterRules } from './rules';
import { scopeOf } from './scope';
import { maximumOf, statusNamed } from './stats';

/** What outlasts a scene, besides statuses with `lasts` and pools that are story variables. */
interface Keeping {
  wounds: boolean;
  allStatuses?: boolean;
}

/** What a character would take into their next fight. */
export function carryOver(book: CharacterRules, state: World, fighter: Character, keeping: Keeping): Carried {
  const { stats, has } = book.kinds[fighter.kind];
  const before = readCarried(book.config.kinds[fighter.kind].options);
  const bears = fighter.statuses
    .filter(({ id, listed }) => !listed && !has.includes(id) && (keeping.allStatuses || statusNamed(book, id).lasts))
    .map(({ id, turns, stacks }) => ({ id, turns, stacks }));
  const carried: Carried = { wounds: 0, spent: {}, bears, highest: {} };
  const scope = scopeOf(book, state, fighter);
  fighter.pools.forEach((left, pool) => {
    const { id } = book.stats[pool];
    const { variable, max, value, startsFull } = stats[pool];
    const lost = variable ? 0 : Math.max(0, maximumOf(scope, fighter, pool) - left);
    if (pool === HEALTH) carried.wounds = lost;
    else if (lost) carried.spent[id] = lost;
    // A loss needs the figure that it came off, where the next fight would start from another.
    const isBaseOfLoss = keeping.wounds ? lost > 0 && (!startsFull || isRolled(value, scope)) : id in before.highest;
    if (variable ? max === undefined : isBaseOfLoss) carried.highest[id] = fighter.highest[pool];
  });
  return keeping.wounds ? carried : { ...carried, wounds: before.wounds, spent: before.spent };
}

/** The same as options of `<<fighter>>`, but only those that have changed. */
export function carriedChanges(book: CharacterRules, state: World, fighter: Character, keeping: Keeping): Options {
  const before: Options = readCarried(book.config.kinds[fighter.kind].options);
  return Object.fromEntries(
    Object.entries(carryOver(book, state, fighter, keeping)).filter(
      ([keyword, value]) => JSON.stringify(value) !== JSON.stringify(before[keyword]),
    ),
  );
}
