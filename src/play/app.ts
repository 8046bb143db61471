import { builtInCatalog, type Catalog } from '../catalog';
import type { Definitions } from '../kernel/fighter';
import { sayFrom, type Say, type Words } from '../kernel/words';
import type { Library } from '../flavor/library';
import type { TagTable } from '../flavor/tags';
import type { Passage } from '../flavor/variants';
import { uiWords } from '../view/words';
import type { FightEnding } from './fight/plan';
import { fightWords } from './fight/words';
import { sheetWords } from '../modules/forms/words';
import type { Host } from './host';
import { resumingWords } from './resuming/words';
import type { Checksums } from './saving/seal';
import { tournamentWords } from '../modules/tournament/words';

/** All that lasts between calls and is not saved. One is made at start-up. */
export interface App<OwnHost extends Host = Host> {
  host: OwnHost;
  catalog: Catalog;
  /** The one table of every word that a reader sees. Authors change it as `setup.haymaker.strings`. */
  words: Words;
  say: Say;
  /** What the story defined as it started up. */
  defined: Definitions;
  /** Each is found when first needed, so that start-up does not pay for it. */
  flavor: {
    topics?: Map<string, string[]>;
    passages?: Passage[];
    tagsToCome?: { brawls: TagTable; battles: TagTable };
    latest?: { key: string; library: Library };
  };
  /** The reader's latest word on each topic, and on music. It outranks what the history says. */
  choices?: Record<string, boolean>;
  /** The key of the game that the reader has just chosen to go back to, and so is not asked about again. */
  resuming?: string;
  /** The story's fights as they are written, found when first needed. */
  writtenFights?: { raw: string; rules: string }[];
  /** What `<<affect>>` and `<<endfight>>` have asked for in the middle of a move. */
  heldActs?: { visit: object | null; acts: (() => void)[] };
  /** The latest fight to be shown. `redraw` does nothing once it has left the page, and `endingOf` gives nothing. */
  fightOnPage?: { redraw(): void; endingOf(key: string): FightEnding | undefined };
  /** A fight has written to a story variable since the sidebar was drawn. */
  isSidebarStale?: boolean;
  /** Saved objects never change, so each is summed once, and checked once. */
  checksums: Checksums;
  sound: WeakSet<object>;
}

export function createApp<OwnHost extends Host>(host: OwnHost): App<OwnHost> {
  const catalog = builtInCatalog();
  const ofRulesets = Object.values(catalog).map((ruleset) => ruleset.words);
  const words: Words = Object.assign(
    {},
    uiWords,
    fightWords,
    resumingWords,
    sheetWords,
    tournamentWords,
    ...ofRulesets,
  );
  return {
    host,
    catalog,
    words,
    say: sayFrom(words),
    defined: {},
    flavor: {},
    checksums: new WeakMap(),
    sound: new WeakSet(),
  };
}
