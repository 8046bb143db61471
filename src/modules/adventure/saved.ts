/** An adventure's part of `$haymaker`. It holds what the reader did, and never a figure that follows from that. */
import * as v from 'valibot';
import { getOwn } from '../../kernel/json';
import type { Options } from '../../kernel/options';
import type { App } from '../../play/app';
import { readSaved, writeSaved } from '../../play/saving/saved';
import { tableOf } from '../../play/saving/validate-save';

export type Counts = Record<string, number>;

export interface Progress {
  xp?: number;
  /** The gear that the reader has put on them, and the gear that they started in and have taken off. */
  on?: string[];
  off?: string[];
  /** By stat, the points spent. */
  points?: Counts;
}

/** One line of what a fight or `<<loot>>` has brought. */
export interface Gain {
  kind: 'found' | 'left' | 'xp' | 'level';
  text: string;
}

declare module '../../play/saving/format' {
  interface SavedDefinitions {
    items?: DefinitionsById;
    classes?: DefinitionsById;
    encounters?: DefinitionsById;
  }
  interface Saved {
    /** What has changed of `<<party>>` since StoryInit, with its `members`, its `seed` and its own `purse`. */
    party?: Options;
    progress?: Record<string, Progress>;
    /** The party's own, where the author names no variable. */
    bag?: Counts;
    /** By shop, how many of each limited ware have gone. */
    sold?: Record<string, Counts>;
    /** The lowest price paid for each good that was bought below its own. */
    bargains?: Counts;
    met?: { last: string; once: string[] };
    /** By foe, how many have been defeated; and the types and statuses that they were seen to take unusually. */
    defeated?: Counts;
    learned?: Record<string, string[]>;
    /** What each `<<loot>>` of this passage gave. `away` counts the links followed since the reader left it by the sidebar. */
    found?: { passage: string; gains: Record<string, Gain[]>; away?: number };
    /** Each `<<loot>>` with `once` that has been given. */
    looted?: string[];
  }
  interface SavedFight {
    gains?: Gain[];
    /** The reader has left it unfinished, and the members took their wounds with them. */
    left?: { isAway: boolean; undo: Undo };
  }
}

const COUNTS = tableOf(v.number());
const IDS = v.array(v.string());

export const SAVED_SHAPES = {
  party: v.object({ members: v.optional(IDS) }),
  progress: tableOf(
    v.object({ xp: v.optional(v.number()), on: v.optional(IDS), off: v.optional(IDS), points: v.optional(COUNTS) }),
  ),
  bag: COUNTS,
  sold: tableOf(COUNTS),
  bargains: COUNTS,
  met: v.object({ once: IDS }),
  defeated: COUNTS,
  learned: tableOf(IDS),
  found: v.object({ gains: tableOf(v.array(v.object({}))) }),
  looted: IDS,
};

export const progressOf = (app: App, id: string): Progress => getOwn(readSaved(app).progress ?? {}, id) ?? {};

export function changeProgress(app: App, id: string, changes: Progress): void {
  writeSaved(app, { progress: { ...readSaved(app).progress, [id]: { ...progressOf(app, id), ...changes } } });
}
