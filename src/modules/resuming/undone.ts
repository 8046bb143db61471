/**
 * A press after Back makes SugarCube forget what lay ahead. A tournament there, or the players' own words, is offered to
 * a reader who comes to it again with just what they had then. So it comes back whole, or not at all.
 */
import { getOwn, withoutUndefined } from '../../kernel/json';
import type { App } from '../../play/app';
import { hasNarration } from '../../play/fight/players-words';
import type { FutureVisit, Variables } from '../../play/host';
import { passageOf, type Changes, type Saved, type SavedFight, type UndoneGame } from '../../play/saving/format';
import { asSaved, readSaved, writeSaved } from '../../play/saving/saved';
import { checksum } from '../../play/saving/seal';
import { forgetUndone, gamesIn, isUnfinished, keyOf, type SavedGame } from '../../play/unfinished';

/** The fields of `$haymaker` that say nothing of how the story stands on the way to a game. */
const UNRELATED_FIELDS = ['version', 'fight', 'past', 'undone', 'asking', 'answers', 'muted', 'music', 'showDice'];

/** The story's own variables, and the other fields of `$haymaker`. */
function partsOf(app: App, { haymaker, ...variables }: Variables): { variables: Variables; fields: Variables } {
  const fields = Object.entries(asSaved(app, haymaker) ?? {}).filter(([field]) => !UNRELATED_FIELDS.includes(field));
  // A table that is empty is the same as none.
  return { variables, fields: Object.fromEntries(fields.filter(([, value]) => checksum(value) !== checksum({}))) };
}

function changesOf(before: Variables, after: Variables): Changes {
  const changed = Object.keys({ ...before, ...after }).filter(
    (name) => checksum(before[name]) !== checksum(after[name]),
  );
  return Object.fromEntries(
    changed.map((name) => [name, withoutUndefined({ from: checksum(before[name]), to: after[name] })]),
  );
}

function withChanges(values: Variables, changes: Changes): Variables {
  const after = { ...values };
  for (const [name, { to }] of Object.entries(changes)) {
    if (to === undefined) Reflect.deleteProperty(after, name);
    else after[name] = to;
  }
  return after;
}

/** The game with this key, from the first visit to its passage to the last. */
function undoneIn(app: App, future: FutureVisit[], key: string): UndoneGame | undefined {
  const there = future.filter(({ passage }) => passage === passageOf(key));
  const last = there[there.length - 1];
  const game = last && gamesIn(asSaved(app, last.variables.haymaker) ?? {}).find((each) => keyOf(each) === key);
  if (!game) return undefined;
  const [before, after] = [partsOf(app, there[0].arrival()), partsOf(app, last.variables)];
  return withoutUndefined({
    ...game,
    variables: changesOf(before.variables, after.variables),
    fields: changesOf(before.fields, {
      ...after.fields,
      ...(game.tournament && { tournament: before.fields.tournament }),
    }),
    arrival: checksum(before),
  });
}

export function keepUndone(app: App, future: FutureVisit[], except?: string): void {
  const here = asSaved(app, app.host.variables().haymaker);
  const there = asSaved(app, future[future.length - 1].variables.haymaker);
  if (!here || !there) return;
  const present = gamesIn(here).map((game) => checksum(game));
  const undone = gamesIn(there)
    .filter((game) => (isBegunTournament(game) || narratedFight(game)) && !present.includes(checksum(game)))
    .map(keyOf)
    .flatMap((key) => {
      const game = key === except ? undefined : undoneIn(app, future, key);
      return game ? [[key, game]] : [];
    });
  if (undone.length) writeSaved(app, { undone: { ...here.undone, ...Object.fromEntries(undone) } });
  // A form does nothing until it is finished, so what was typed into one can simply stay. A roll has an outcome, and goes.
  const drafts = Object.entries(there.answers ?? {}).filter(([, form]) => !form?.untilLeaving && !form?.outcome);
  if (drafts.length) writeSaved(app, { answers: { ...here.answers, ...Object.fromEntries(drafts) } });
}

export const undoneGame = (app: App, key: string): UndoneGame | undefined => getOwn(readSaved(app).undone ?? {}, key);

/** Whether the reader has come to its passage with what they had then. Format 2 can say so only of what the game changed. */
export function canRedo(app: App, game: UndoneGame): boolean {
  const arrival = partsOf(app, app.host.arrivalVariables());
  const applies = (changes: Changes, values: Variables): boolean =>
    Object.entries(changes).every(([name, { from }]) =>
      [values[name], values[name] ?? {}].some((value) => checksum(value) === from),
    );
  if (game.arrival !== undefined) return game.arrival === checksum(arrival);
  return applies(game.variables, arrival.variables) && applies(game.fields, arrival.fields);
}

/** Puts the story back as it was before the reader went Back. */
export function redo(app: App, game: UndoneGame): void {
  const { host } = app;
  forgetUndone(app, keyOf(game));
  // Format 2 left out what the passage itself had done.
  const base = partsOf(app, game.arrival === undefined ? host.variables() : host.arrivalVariables());
  const apart = Object.entries(readSaved(app)).filter(([field]) => UNRELATED_FIELDS.includes(field));
  const haymaker = { ...Object.fromEntries(apart), ...withChanges(base.fields, game.fields) };
  host.setVariables({ ...withChanges(base.variables, game.variables), haymaker });
  const games: Partial<Saved> = { fight: game.fight, past: undefined };
  writeSaved(app, game.tournament ? { ...games, tournament: game.tournament } : games);
}

/** Its fight, if the players have told any of it in their own words. */
export function narratedFight({ fight, tournament }: SavedGame): SavedFight | undefined {
  return [fight, tournament?.bout].find(hasNarration);
}

export const isBegunTournament = (game: SavedGame): boolean =>
  Boolean(game.tournament && !game.tournament.untouched && isUnfinished(game));
