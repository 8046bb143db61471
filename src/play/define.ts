import type { Defined } from '../kernel/fighter';
import { getOwn } from '../kernel/json';
import { tryValue, type Options, type OptionValue } from '../kernel/options';
import { unknownName } from '../kernel/unknown-name';
import type { App } from './app';
import { rulesetsOf, tacticsIn } from './catalog';
import { definedIn, expandChanges, savedOf, tablesOf } from './definitions';
import { withChanges } from './kinds';
import { writeSaved } from './saving/saved';
import { ownTable } from './tables';

function checkTactics({ catalog }: App, { tactics }: Options): void {
  const known = tacticsIn(catalog);
  if (tactics && !known.includes(String(tactics))) throw unknownName('tactics', String(tactics), known);
}

/** A definition stands if any ruleset that takes its keywords and values agrees. Otherwise the first says why not. */
export function checkWithRulesets(app: App, kind: string, id: string, changes: Options): void {
  // At start-up the save holds nothing that these tables lack, and `definitionsOf` would have them copied.
  const defined: Defined = app.host.currentVisit() ? definedIn(app) : (each) => getOwn(app.defined, each) ?? {};
  const refusals: unknown[] = [];
  for (const ruleset of rulesetsOf(app.catalog)) {
    const table = ownTable(ruleset, kind, defined);
    const takes = ([keyword, value]: [string, OptionValue]): boolean =>
      table?.[keyword] !== undefined && tryValue(table[keyword], value) !== undefined;
    if (!table || !Object.entries(changes).every(takes)) continue;
    try {
      return ruleset.checkDefinition?.(kind, id, changes, defined);
    } catch (error) {
      refusals.push(error);
    }
  }
  if (refusals.length) throw refusals[0];
}

/**
 * While the story starts up, only what is `unsettled` goes into the save: a reload runs StoryInit again, and would
 * otherwise give it another value than the variable or the roll that it came from.
 */
function saveUnsettled(
  app: App,
  kind: string,
  id: string,
  changes: Options,
  options: Options,
  unsettled: string[],
): void {
  const saved = savedOf(app, kind);
  const [before, original] = [getOwn(saved, id), changes.like ? getOwn(saved, String(changes.like)) : undefined];
  if (!unsettled.length && !before && !original) return;
  const table = tablesOf(app)[kind].options;
  const isUnsettled = (keyword: string): boolean =>
    unsettled.some((given) => given === 'like' || (table[given].addsTo ?? given) === keyword) ||
    (keyword !== 'like' && !(keyword in changes) && original?.[keyword] !== undefined);
  const kept = Object.entries(options.like ? {} : (before ?? {})).filter(
    ([keyword]) => keyword === 'like' || !(keyword in options),
  );
  const lasting = Object.entries(options).filter(([keyword]) => before?.like || isUnsettled(keyword));
  writeSaved(app, { [app.kinds[kind].field]: { ...saved, [id]: Object.fromEntries([...kept, ...lasting]) } });
}

/** Defines something, or changes the options given. `unsettled` lists those that came from a story variable or a roll. */
export function define(app: App, kind: string, id: string, changes: Options, unsettled?: string[]): void {
  // A script does not say where its values came from, so they all count if a roll came just before.
  const rolled = app.host.startUp.hasRolled() ? Object.keys(changes) : [];
  const { accept } = app.kinds[kind];
  if (kind === 'fighter') checkTactics(app, changes);
  else if (accept) accept(app, id, changes);
  else checkWithRulesets(app, kind, id, changes);
  const options = kind === 'fighter' ? expandChanges(app, id, changes) : changes;
  const withThis = (table: Record<string, Options>): Record<string, Options> =>
    Object.assign(table, { [id]: withChanges(getOwn(table, id), options) });
  if (app.host.currentVisit()) return writeSaved(app, { [app.kinds[kind].field]: withThis({ ...savedOf(app, kind) }) });
  const table = app.defined[kind] ?? {};
  // The tools run each definition again, and a new table would have all that is derived from it worked out afresh.
  const isNew = JSON.stringify(withChanges(getOwn(table, id), options)) !== JSON.stringify(getOwn(table, id));
  if (isNew) app.defined[kind] = withThis(app.merged[kind]?.base === table ? { ...table } : table);
  saveUnsettled(app, kind, id, changes, options, unsettled ?? rolled);
}
