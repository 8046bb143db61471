/** All that passes between the workshop and a story's frame. */
import type { MacroTable } from '../../play/call';
import type { Report } from '../../tools/check/inspect-story';
import type { Cast } from '../../tools/flavor/preview';
import type { Figures } from '../../tools/odds/compute-odds';
import type { StartLog } from '../../tools/story/start-log';

/** By name, each variable that play has changed: what it started as and what it became, as JSON. */
export type ChangedVariables = Record<string, { was?: string; is: string }>;

export interface PassageArrival {
  passage: string;
  changed: ChangedVariables;
}

/** The names that the story knows, for completion and help. */
export interface Lexicon {
  macros: Record<string, MacroTable>;
  /** By kind: fighters, maneuvers, tactics and so on. */
  ids: Record<string, string[]>;
  /** Each flavor tag, with its kind. */
  tags: Record<string, string>;
}

export interface ListedFight {
  passage: string;
  /** Such as "you vs rat". */
  title: string;
  firstLine: number;
  lastLine: number;
}

export interface StoryIndex {
  lexicon: Lexicon;
  fights: ListedFight[];
  flavor: string[];
}

export type ReaderControls = 'careless' | 'best';

export type WinChance = Pick<Figures, 'win' | 'margin' | 'fights' | 'lowerBound'>;

/** A fight as `odds --all` sees it. A figure is missing where a note says why. */
export interface FightOdds {
  figures: Partial<Record<ReaderControls, WinChance>>;
  notes: string[];
}

export interface Preview extends Cast {
  lines: { line: number; text: string }[];
}

/** What a frame can be asked to do. */
export interface FrameJobs {
  /** Answers at once, unless the story is stuck. */
  ping(): void;
  /** Goes to a passage, if the story has it, and gives the name of the one shown. */
  show(place: PassageArrival | undefined): Promise<string>;
  /** Must be asked before any of those below. */
  index(source: Pick<StartLog, 'passages' | 'olderSugarCube'>): Promise<StoryIndex>;
  report(): Promise<Report>;
  /** `simulated` asks for a simulation of so many fights, with no attempt to solve it. */
  winChance(fight: number, reader: ReaderControls, simulated?: number): Promise<WinChance>;
  odds(fight: number): Promise<FightOdds>;
  preview(passage: string, cast?: Cast): Promise<Preview>;
}

/** What a frame tells of its own accord. */
export interface FrameEvents {
  loaded(): void;
  arrived(arrival: PassageArrival): void;
  restarted(): void;
  filesDragged(): void;
  alerted(message: string): void;
}
