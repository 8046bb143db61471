import type { Library } from '../flavor/library';
import type { TagTable } from '../flavor/tags';
import type { Passage } from '../flavor/variants';
import type { Definitions } from '../kernel/fighter';
import { getOwn } from '../kernel/json';
import { Mistake } from '../kernel/mistake';
import { sayFrom, type Say, type Words } from '../kernel/words';
import { uiWords } from '../view/words';
import type { MacroTable } from './call';
import { addRuleset, type Catalog, type ListedRuleset } from './catalog';
import { fightWords } from './fight/fight-words';
import type { Host } from './host';
import { BASE_KINDS } from './kinds';
import type { Kind, Macro, Module } from './module';
import type { Checksums } from './saving/seal';
import type { FightEnding } from './session';
import type { Unseen } from './unseen';

/** The modules of this pack, and what they add up to. */
export interface Registry {
  modules: readonly Module<App>[];
  catalog: Catalog;
  /** What a story can define, by the name of its macro. */
  kinds: Record<string, Kind<App>>;
  macros: Record<string, Macro<App>>;
  defaultRules: NonNullable<Module<App>['defaultRules']>;
  savedShapes: NonNullable<Module<App>['savedShapes']>;
}

/** All that lasts between calls and is not saved. One is made at start-up. */
export interface App<OwnHost extends Host = Host> extends Registry {
  host: OwnHost;
  /** The ids of the built-in rulesets that this pack lacks. Undefined if it has every module that readers need. */
  leftOut?: readonly string[];
  /** The one table of every word that a reader sees. Authors change it as `setup.haymaker.strings`. */
  words: Words;
  /** The same table before the story changed it. */
  stockWords: Words;
  say: Say;
  /** What the story defined as it started up. A table grows in place unless `merged` holds it. */
  defined: Definitions;
  /** By kind, the latest answer of `definitionsOf`, and what it was made from. */
  merged: Record<string, Record<'base' | 'changes' | 'all', Definitions[string]> | undefined>;
  /** The latest answer of `tablesOf`, the kinds that it read, and their definitions as JSON. */
  tables?: { byMacro: Record<string, MacroTable>; read: Set<string>; key: string };
  /** Each is found when first needed, so that start-up does not pay for it. */
  flavor: {
    topics?: Map<string, string[]>;
    passages?: Passage[];
    tagsDefinedLater?: { brawls: TagTable; battles: TagTable };
    latest?: { key: unknown[]; library: Library };
  };
  /** The reader's latest word on each topic, and on music, pace and sound. It outranks what the history says. */
  choices?: Record<string, unknown>;
  /** The key of the game that the reader has just chosen to go back to, and so is not asked about again. */
  resuming?: string;
  /** The story's fights as they are written, found when first needed. */
  writtenFights?: { raw: string; rules: string }[];
  /** What `<<affect>>` and `<<endfight>>` have asked for in the middle of a move. */
  heldActs?: { visit: object | null; acts: (() => void)[] };
  /** The latest fight to be shown. `redraw` does nothing once it has left the page, and `endingOf` gives nothing. */
  fightOnPage?: { redraw(): void; endingOf(key: string): FightEnding | undefined };
  /** Set in a playtest. */
  unseen?: Unseen;
  /** A fight has written to a story variable since the sidebar was drawn. */
  isSidebarStale?: boolean;
  /** Set during `whileReading`. */
  answered?: Map<unknown, unknown>;
  /** Saved objects never change, so each is summed once, and checked once. */
  checksums: Checksums;
  validated: WeakSet<object>;
}

/** The modules whose files are in this pack, in the order of src/modules/index.ts. */
const REGISTERED: Module<App>[] = [];

/** Each module.ts calls this once, as it is loaded. */
export function register<OwnHost extends Host = Host>(module: Module<App<OwnHost>>): Module<App> {
  REGISTERED.push(module);
  return module;
}

export function createRegistry(modules: readonly Module<App>[] = REGISTERED): Registry {
  const joined = <Part extends object>(base: Part, partOf: (module: Module<App>) => Part | undefined): Part =>
    Object.assign({}, base, ...modules.map(partOf));
  const registry: Registry = {
    modules,
    catalog: {},
    kinds: joined<Registry['kinds']>(BASE_KINDS, ({ kinds }) => kinds),
    macros: joined({}, ({ macros }) => macros),
    defaultRules: joined({}, ({ defaultRules }) => defaultRules),
    savedShapes: joined({}, ({ savedShapes }) => savedShapes),
  };
  for (const ruleset of modules.flatMap(({ rulesets = [] }) => rulesets)) addRuleset(registry, ruleset);
  return registry;
}

export function createApp<OwnHost extends Host>(host: OwnHost, leftOut?: readonly string[]): App<OwnHost> {
  const registry = createRegistry();
  const added = [...registry.modules, ...Object.values(registry.catalog)].map(({ words }) => words);
  const stockWords: Words = Object.assign({}, uiWords, fightWords, ...added);
  // The page has one language, whether a translation names it or a script sets `<html lang>`.
  const words = Object.defineProperty({ ...stockWords }, 'language', { get: host.language, set: host.setLanguage });
  const say = sayFrom(words, stockWords);
  return {
    ...registry,
    host,
    leftOut,
    words,
    stockWords,
    say,
    defined: {},
    merged: {},
    flavor: {},
    checksums: new WeakMap(),
    validated: new WeakSet(),
  };
}

/** An author's ruleset replaces a built-in one with its id, whose lines and unchanged words go with it. */
export function putInCatalog(app: App, ruleset: ListedRuleset): void {
  const { catalog, words, stockWords } = app;
  const { id, words: added = {} } = ruleset;
  const replaced = getOwn(catalog, id);
  if (replaced?.isAuthors) throw new Mistake(`There is already a ruleset "${id}". Give yours another id.`);
  for (const [key, word] of Object.entries(replaced?.words ?? {})) {
    if (words[key] !== word || !(key in added || key.startsWith(`line.${id}.`))) continue;
    for (const table of [words, stockWords]) Reflect.deleteProperty(table, key);
  }
  // Words with a plural form that English lacks are in the story's language already.
  if (!/\.(two|few|many),/.test(`${Object.keys(added)},`)) Object.assign(stockWords, { ...added, ...stockWords });
  Object.assign(words, { ...added, ...words });
  addRuleset(app, ruleset);
  app.flavor.latest = app.tables = undefined;
}
