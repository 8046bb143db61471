/** Following a link after Back makes SugarCube forget what lay ahead. What must not be lost unasked is carried along. */
import { withoutUndefined } from '../../core/json';
import type { App } from '../app';
import type { Variables } from '../host';
import { KINDS } from '../kinds';
import type { Changes, Saved, UndoneGame } from '../saving/format';
import { asSaved, writeSaved } from '../saving/saved';
import { sumOf } from '../saving/seal';
import { discardGame, gamesIn, isWorthAsking, keyOf } from './games';

type Fields = Record<string, unknown>;

/** The fields of `$haymaker` that a game changes, apart from its own. */
const SIDE_EFFECTS: (keyof Saved)[] = [...Object.values(KINDS), 'terms'];

function changesOf(before: Fields, after: Fields, names: readonly string[]): Changes {
  return Object.fromEntries(
    names.map((name) => [name, withoutUndefined({ from: sumOf(before[name]), to: after[name] })]),
  );
}

/** The changes that still apply: one that the story has since overtaken does not. */
function stillApplying(changes: Changes, present: Fields): [string, unknown][] {
  return Object.entries(changes).flatMap<[string, unknown]>(([name, { from, to }]) =>
    sumOf(present[name]) === from ? [[name, to]] : [],
  );
}

/** `ahead` is the story's variables at the end of what is to be forgotten, and `names` those that games changed there. */
export function keepUndone(app: App, ahead: Variables, names: readonly string[], except?: string): void {
  const variables = app.host.variables();
  const [here, there] = [asSaved(app, variables.haymaker), asSaved(app, ahead.haymaker)];
  if (!here || !there) return;
  const present = gamesIn(here).map((game) => sumOf(game));
  const games = gamesIn(there).filter(
    (game) => isWorthAsking(game) && keyOf(game) !== except && !present.includes(sumOf(game)),
  );
  const fields = SIDE_EFFECTS.filter((field) => sumOf(here[field]) !== sumOf(there[field]));
  const changes = {
    variables: changesOf(variables, ahead, names),
    fields: changesOf({ ...here }, { ...there }, fields),
  };
  const undone = games.map((game) => [keyOf(game), { ...withoutUndefined(game), ...changes }]);
  if (undone.length) writeSaved(app, { undone: { ...here.undone, ...Object.fromEntries(undone) } });
  // A form has no effect until it is finished, so its answers can simply stay.
  const drafts = Object.entries(there.answers ?? {}).filter(([, answers]) => !answers?.untilLeaving);
  if (drafts.length) writeSaved(app, { answers: { ...here.answers, ...Object.fromEntries(drafts) } });
}

/** Puts a game back as it was before the reader went Back, with what it had spent and won. */
export function redo(app: App, game: UndoneGame): void {
  const [variables, arrival] = [app.host.variables(), app.host.arrivalVariables()];
  const { fight, tournament } = game;
  for (const [name, value] of stillApplying(game.variables, arrival)) {
    if (value === undefined) Reflect.deleteProperty(variables, name);
    else variables[name] = app.host.clone(value);
  }
  const fields = stillApplying(game.fields, { ...asSaved(app, arrival.haymaker) });
  discardGame(app, keyOf(game));
  writeSaved(app, { ...Object.fromEntries(fields), ...(fight && { fight }), ...(tournament && { tournament }) });
}
