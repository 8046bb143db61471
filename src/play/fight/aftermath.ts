/** What a finished fight changes in its fighters for good, such as wounds and xp. */
import type { Seat } from '../../kernel/fighter';
import { getOwn } from '../../kernel/json';
import { outcomeOf, STOPPED, type Game, type Match } from '../../kernel/match';
import { required } from '../../kernel/mistake';
import { readOptions, withDefaults, type Options, type OptionTable } from '../../kernel/options';
import type { Ruleset } from '../../kernel/ruleset';
import type { App } from '../app';
import { define } from '../define';
import { definedIn, fighterOptions, tablesOf } from '../definitions';
import { describeFighter } from '../describe-fight';
import type { SavedFight, Undo } from '../saving/format';
import { ownTable } from '../tables';
import { gameFor } from './saved-fight';

const fighterTable = (app: App, ruleset: Ruleset): OptionTable => ({
  ...tablesOf(app).fighter.options,
  ...ownTable(ruleset, 'fighter', definedIn(app)),
});

/**
 * By seat, with each `add-` option added to what `present` says the seat has now. A figure stops at its limit, since a
 * save that is past one counts as damaged.
 */
export function aftermathOf(app: App, game: Game, match: Match, present: (seat: Seat) => Options): Options[] {
  if (match.calledOff === STOPPED) return [];
  const table = fighterTable(app, game.ruleset);
  const settled = (seat: Seat, [given, value]: [string, unknown]): [string, unknown] => {
    if (typeof value !== 'number') return [given, value];
    const keyword = getOwn(table, given)?.addsTo ?? given;
    const total = keyword === given ? value : value + Number(present(seat)[keyword] ?? 0);
    return [keyword, Math.min(total, getOwn(table, keyword)?.max ?? total)];
  };
  const changes = game.ruleset.aftermath?.(match.config, match.state, required(outcomeOf(game, match))) ?? [];
  return changes.map((options, seat) =>
    readOptions(table, Object.fromEntries(Object.entries(options).map((change) => settled(seat, change)))),
  );
}

/** Changes one fighter, and returns `undo` with what they had before, if it does not hold that already. */
export function changeFighter(app: App, ruleset: Ruleset, id: string, changes: Options, undo?: Undo): Undo | undefined {
  if (!Object.keys(changes).length) return undo;
  const before = Object.entries(withDefaults(fighterTable(app, ruleset), fighterOptions(app, id))).filter(
    ([keyword]) => keyword in changes && ruleset.mended?.includes(keyword),
  );
  define(app, 'fighter', id, changes);
  return before.length ? { ...undo, [id]: { ...Object.fromEntries(before), ...undo?.[id] } } : undo;
}

export function undoChanges(app: App, undo: Undo = {}): void {
  for (const [id, options] of Object.entries(undo)) define(app, 'fighter', id, options);
}

/** Where an id takes two seats, the first is that fighter and the second a double, whose wounds are nobody's. */
export function keepAftermath(app: App, fight: SavedFight): Undo | undefined {
  const game = gameFor(app, fight);
  const ids = fight.people.map(({ id }) => id);
  let undo: Undo | undefined;
  aftermathOf(app, game, fight.match, (seat) => describeFighter(app, ids[seat], {}, game.ruleset).options).forEach(
    (changes, seat) => {
      if (ids.indexOf(ids[seat]) === seat) undo = changeFighter(app, game.ruleset, ids[seat], changes, undo);
    },
  );
  return undo;
}
