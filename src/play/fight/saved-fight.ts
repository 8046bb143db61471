import { copy, getOwn } from '../../kernel/json';
import type { Game } from '../../kernel/match';
import type { Screen, Telling } from '../../kernel/screen';
import { sayFrom, sayLike, type Say } from '../../kernel/words';
import type { App } from '../app';
import { gameNamed } from '../catalog';
import { availableTactics } from '../left-out';
import type { SavedFight } from '../saving/format';
import { damagedSave, loadSealed, newerSave, readSaved, storeSealed, writeSaved } from '../saving/saved';

/** The fight in the shape that its ruleset has now. */
export function upToDate(app: App, fight: SavedFight): SavedFight {
  const ruleset = getOwn(app.catalog, fight.rules);
  const [from, rulesVersion] = [fight.rulesVersion ?? 1, ruleset?.stateVersion ?? 1];
  if (!ruleset || from === rulesVersion) return fight;
  if (from > rulesVersion) throw newerSave(app);
  if (!ruleset.migrate) throw damagedSave(app);
  const { config, state } = ruleset.migrate(copy({ config: fight.match.config, state: fight.match.state }), from);
  return { ...fight, rulesVersion, match: { ...fight.match, ...copy({ config, state }) } };
}

/** One whose game this pack lacks, or a part of it, stays in the save, unseen, until another takes its place. */
export function loadFight(app: App, key?: string): SavedFight | undefined {
  const fight = loadSealed(app, 'fight', key);
  if (!fight || app.leftOut?.includes(fight.rules)) return undefined;
  const latest = upToDate(app, fight);
  return app.leftOut && getOwn(app.catalog, fight.rules)?.canPlay?.(latest.match.config) === false ? undefined : latest;
}

export function storeFight(app: App, fight: SavedFight | undefined): void {
  storeSealed(app, 'fight', fight);
  if (readSaved(app).past) writeSaved(app, { past: undefined });
}

export function gameFor(app: App, { rules, tactics }: SavedFight): Game {
  return gameNamed(
    app.catalog,
    rules,
    tactics.map((name) => availableTactics(app, name)),
  );
}

export function tellingFor(app: App, fight: SavedFight): Telling {
  return { say: app.say, names: fight.people.map(({ name }) => name), people: fight.people, words: app.words };
}

export function screenOf(
  app: App,
  fight: SavedFight,
  view: unknown,
  options: string[] = [],
  draft: string[] = [],
): Screen {
  const screen = gameFor(app, fight).ruleset.present(view, options, tellingFor(app, fight), draft);
  // Someone who gave up is still on their feet.
  for (const quitter of fight.match.conceded)
    screen.cards[quitter] = { ...screen.cards[quitter], out: false, absent: true, states: [app.say('fight.gave-up')] };
  return screen;
}

/** The story's strings, but for those that this fight's rules have put another way. */
export function sayIn(app: App, fight: SavedFight): Say {
  const words = gameFor(app, fight).ruleset.reworded?.(fight.match.config) ?? {};
  return sayLike(app.say, (key, values) => (getOwn(words, key) === undefined ? app.say : sayFrom(words))(key, values));
}
