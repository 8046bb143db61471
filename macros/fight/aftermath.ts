/** What a finished fight changes in its fighters for good, such as wounds and xp. */
import type { Seat } from '../../src/core/fighter';
import { own } from '../../src/core/json';
import { outcomeOf, STOPPED, type Game, type Match } from '../../src/core/match';
import { readOptions, type Options } from '../../src/core/options';
import type { Outcome, Ruleset } from '../../src/core/ruleset';
import { defineFighter } from '../definitions';
import { describeFighter } from '../describe-fight';
import { catalog } from '../registry';
import { macroTables } from '../tables';

/** By id, the values that a rematch puts back. */
export type Undo = Record<string, Options>;

/**
 * By seat, with each `add-` option added to what `present` says the seat has now. A figure stops at its limit, since a
 * save that is past one counts as damaged.
 */
export function aftermathOf(game: Game, match: Match, present: (seat: Seat) => Options): Options[] {
  if (match.calledOff === STOPPED) return [];
  const table = macroTables(catalog).fighter.options;
  const settled = (seat: Seat, [given, value]: [string, unknown]): [string, unknown] => {
    if (typeof value !== 'number') return [given, value];
    const keyword = own(table, given)?.addsTo ?? given;
    const total = keyword === given ? value : value + Number(present(seat)[keyword] ?? 0);
    return [keyword, Math.min(total, own(table, keyword)?.max ?? total)];
  };
  const changes = game.ruleset.aftermath?.(match.config, match.state, outcomeOf(game, match) as Outcome) ?? [];
  return changes.map((options, seat) =>
    readOptions(table, Object.fromEntries(Object.entries(options).map((change) => settled(seat, change)))),
  );
}

/** Changes one fighter, and returns `undo` with what they had before, if it does not hold that already. */
export function changeFighter({ mended = [] }: Ruleset, id: string, changes: Options, undo?: Undo): Undo | undefined {
  if (!Object.keys(changes).length) return undo;
  const before = Object.entries(describeFighter(id).options).filter(
    ([keyword]) => keyword in changes && mended.includes(keyword),
  );
  defineFighter(id, changes);
  return before.length ? { ...undo, [id]: { ...Object.fromEntries(before), ...undo?.[id] } } : undo;
}

export function undoChanges(undo: Undo = {}): void {
  for (const [id, options] of Object.entries(undo)) defineFighter(id, options);
}
