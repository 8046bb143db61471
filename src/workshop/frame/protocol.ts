/** All that passes between the workshop and a story's frame. */
import type { MacroTable } from '../../play/call';
import type { Report } from '../../tools/check/inspect-story';
import type { Cast } from '../../tools/flavor/preview';
import type { Figures } from '../../tools/odds/compute-odds';
import type { StartLog } from '../../tools/story/start-log';

/** By name, each variable that play has changed: what it started as and what it became, as JSON. */
export type Progress = Record<string, { was?: string; is: string }>;

export interface Arrival {
  passage: string;
  progress: Progress;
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

export type Reader = 'careless' | 'best';

export type WinChance = Pick<Figures, 'win' | 'margin' | 'fights' | 'lowerBound'>;

/** A fight as `odds --all` sees it. A figure is missing where a note says why. */
export interface FightOdds {
  figures: Partial<Record<Reader, WinChance>>;
  notes: string[];
}

export interface Preview extends Cast {
  lines: { line: number; text: string }[];
}

/** What a frame can be asked to do. */
export interface Jobs {
  /** Goes to a passage, if the story has it, and gives the name of the one shown. */
  show(place: Arrival | undefined): string;
  /** Comes before all that follow. */
  survey(source: Pick<StartLog, 'passages' | 'olderSugarCube'>): StoryIndex;
  report(nothing: undefined): Report;
  /** `fights` asks for a simulation of so many, with no attempt to solve it. */
  weigh(request: { fight: number; reader: Reader; fights?: number }): WinChance;
  judge(fight: number): FightOdds;
  preview(request: { passage: string; cast?: Cast }): Preview;
}

export type JobName = keyof Jobs;
export type InputOf<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type OutputOf<Name extends JobName> = ReturnType<Jobs[Name]>;

export type Request<Name extends JobName = JobName> = { type: 'job'; id: number; name: Name; input: InputOf<Name> };

export type ToFrame = Request | { type: 'ping' };

/** What a story does of its own accord. */
export type Notice =
  | ({ type: 'arrived' } & Arrival)
  | { type: 'restart' }
  | { type: 'files-dragged' }
  | { type: 'alert'; message: string };

export type FromFrame =
  | Notice
  | { type: 'alive' }
  | { type: 'done'; id: number; output: OutputOf<JobName> }
  | { type: 'failed'; id: number; message: string };
