/** The shape of `$haymaker`. docs/reference/saves.md says what is saved, and when. */
import type { FlavorMemory } from '../../flavor/pick';
import type { FightEvent, StoryValue } from '../../kernel/fight';
import type { Person, Seat } from '../../kernel/fighter';
import type { Match } from '../../kernel/match';
import type { Options } from '../../kernel/options';
import type { FightResult } from '../../kernel/result';

export const SAVE_VERSION = 3;

/** By id, what the story has defined or changed of one kind since it started up. */
export type DefinitionsById = Record<string, Options>;

/** A module adds its own fields to this, to `Saved` and to `SavedFight`, by `declare module`. */
export interface SavedDefinitions {
  fighters?: DefinitionsById;
  maneuvers?: DefinitionsById;
}

/** `$haymaker`. It is replaced whole and never changed in place, so the history can share its parts. */
export interface Saved extends SavedDefinitions {
  version: number;
  fight?: SavedFight;
  tournament?: SavedTournament;
  /** Stands in place of `fight` in the older parts of the history. */
  past?: PastFight;
  /** By key, the games that are over and still wait for Continue, though another has taken their place. */
  waiting?: Record<string, PastFight>;
  /** By key, the tournaments and the players' own words that Back has undone. */
  undone?: Record<string, UndoneGame>;
  /** The key of the game that this passage has asked about, until the reader answers. */
  asking?: string;
  /** Questions that are partly answered, by the macro that asks them. */
  answers?: Record<string, Answers | undefined>;
  /** The id of the fighter who holds the Prize. */
  prize?: string;
  setting?: string;
  /** What `<<prematch>>` settled, and, once it has started, the key of the fight that it is for. */
  terms?: { fighters: string[]; scene?: string; told?: string[]; key?: string };
  /** Fingerprints of the `flavor-once` lines that have been read. */
  read?: string[];
  /** The same for every line of the latest fights. Each fight has a number of its own, so the history stores it once. */
  lately?: Record<string, string>;
  /** The reader's own preferences. */
  muted?: string[];
  music?: boolean;
  showDice?: boolean;
}

export type Preferences = Pick<Saved, 'muted' | 'music'>;

/** A line as it is saved: already rendered, so that showing it again runs nothing. */
export interface Line {
  html: string;
  /** What it tells, as a built-in sentence, in plain text. It is shown where there is no `html`, or that is not. */
  fact?: string;
  /** What `html` leaves unsaid of that. */
  figure?: string;
  /** The passage it came from. A built-in line has none. */
  from?: string;
}

/** In a line's HTML, a link would forget its setter and its body. The element around it keeps them in this attribute. */
export const LINK_CODE_ATTRIBUTE = 'data-haymaker-run';

/** By id, the values that a rematch puts back. */
export type Undo = Record<string, Options>;

/** What a fight has done to story variables: the value that each had before it was set, and the sum added to each. */
export interface StoryWrites {
  sets: Record<string, StoryValue>;
  adds: Record<string, number>;
}

export interface SavedInterrupt {
  id: string;
  when: string;
  show: string;
  label?: string;
  say?: string;
}

export interface Sealed {
  seal?: number;
}

/** One exchange as the reader saw it. */
export interface SavedEntry {
  /** Counts up through the fight. */
  number: number;
  /** The turn that it completed, or 0. */
  turn: number;
  lines: Line[];
  summary: string[];
  dice: string[];
  /** The players' own words, which stand in place of `lines`. */
  told?: string;
}

export interface SavedFight extends Sealed {
  /** Its passage, rules and fighters. */
  key: string;
  rules: string;
  /** The `stateVersion` of those rules, if they have one. */
  rulesVersion?: number;
  people: Person[];
  tactics: string[];
  scene?: string;
  /** The id of the `<<encounter>>` that it is. */
  encounter?: string;
  match: Match;
  flavor: FlavorMemory;
  log: SavedEntry[];
  /** Narration that has been typed and not yet kept. */
  typed?: string;
  /** The latest turn on which Health, or whatever else the rules tally, changed. */
  scoredOn?: number;
  /** The passage in which a link or a dialog revealed it. */
  revealedIn?: string;
  result?: FightResult;
  /** Set on a finished fight with no Continue, which lasts until the reader leaves. */
  untilLeaving?: boolean;
  /** What a rematch puts back. */
  undo?: Undo;
  /** The same for story variables. */
  written?: StoryWrites;
  /** The variable that `result` names, for an ending that comes in another passage. */
  resultIn?: string;
  /** The passage in which the story ended it, if that was not its own. */
  endedIn?: string;
  /** The passage of an interrupt, if the reader left it without taking one of its own links. */
  unanswered?: string;
  /** A copy of each that it lists, since a fight keeps what it began with. */
  interrupts?: SavedInterrupt[];
  /** Health that is a story variable, under rules that do not read the story themselves. */
  bound?: { seat: Seat; variable: string; maximum: number }[];
  /** The events so far of a round that takes several clicks, for `:fightturn`. */
  roundSoFar?: FightEvent[];
  /** Set by `resume "ask"`: it is not to be discarded unasked. */
  guarded?: boolean;
}

export type FinishedFight = SavedFight & { result: FightResult };

/** As far as any pack must know it, so that a fight does not displace it unasked. */
export interface SavedTournament extends Sealed {
  /** Its passage, rules and entrants. Its bouts are saved as the fight with the same key. */
  key: string;
  people: Person[];
  /** What a new tournament in the same place puts back, such as the wounds that the entrants came with. */
  undo?: Undo;
  /** Bouts fought so far, drawn ones included. */
  fought: number;
  /** No person has begun a bout yet, so there is nothing to lose. */
  untouched?: boolean;
  /** The bout in hand, while another fight has its place. */
  bout?: SavedFight;
  /** Absent until the champion is made known. Then true if there is no Continue: it lasts until the reader leaves. */
  untilLeaving?: boolean;
}

/** A finished fight, as its result alone. */
export type PastFight = Pick<SavedFight, 'key' | 'untilLeaving' | 'undo' | 'written'> & Ending & { headline: string };

export type Ending = Pick<FightResult, 'outcome' | 'reason'>;

/** By name: the checksum of the value that the reader came to the game with, and the value that the game had given it, if any. */
export type Changes = Record<string, { from: number; to?: unknown }>;

export interface UndoneGame extends Pick<Saved, 'fight' | 'tournament'> {
  /** What else the game had changed: story variables, and fields of `$haymaker`. */
  variables: Changes;
  fields: Changes;
  /** The checksum of all that the reader came to the game with. Format 2 did not keep it. */
  arrival?: number;
}

/** A key lists the passage first. */
export const passageOf = (key: string): string => String(JSON.parse(key)[0]);

/** What has been filled in so far, by field name. A ticked box holds "on". */
export type Answers = Record<string, string | undefined>;
