/** All that passes between the workshop and a story's frame. */
import type { MacroTable } from '../../play/call';
import type { Report } from '../../tools/check/inspect-story';
import type { Cast } from '../../tools/flavor/preview';
import type { FoundArrivals } from '../../tools/odds/find-arrivals';
import type { Mix } from '../../tools/odds/mix';
import type { FightPlan } from '../../tools/odds/plan-fight';
import type { Portable } from '../../tools/odds/portable';
import type { Search } from '../../tools/playtest/run-record';
import type { StartLog } from '../../tools/story/start-log';
import type { Order, Reply } from '../../tools/threads/serve';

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

/** For one that stays in the frame, `json` only names it. */
export interface PlannedSide extends Portable {
  staysInFrame?: boolean;
  /** The ways in which readers arrive, if they are known. The rest is then of the commonest. */
  mix?: Mix<Portable & Pick<PlannedSide, 'staysInFrame'>>;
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
  /** Must be asked before any of those below. Unless they `mayLeave`, even fights that could leave the frame stay. */
  open(
    source: Pick<StartLog, 'passages' | 'olderSugarCube'>,
    mayLeave: boolean,
    arrivals?: FoundArrivals,
  ): Promise<void>;
  /** What a playtest must look for, if its runs start there or else at the beginning. */
  searches(from?: string): Promise<Search[]>;
  /**
   * Reads only the passage of a fight that an earlier draft had, and plans the one on its line, if there is one. Given
   * the passage that is being `tuned`, it throws the mistake of a definition there or at the story's start.
   */
  planAt(fight: ListedFight, tuned?: string): Promise<FightPlan<PlannedSide> | undefined>;
  /** Must be asked before any of those below. */
  index(): Promise<StoryIndex>;
  report(unusedStrings: string[]): Promise<Report>;
  /** The strings to translate, as JSON. */
  strings(unusedStrings: string[]): Promise<string>;
  plan(fight: number): Promise<FightPlan<PlannedSide>>;
  /** The frame is a pool's thread, for the fights that stay in it. */
  order(order: Order): void;
  preview(passage: string, cast?: Cast): Promise<Preview>;
}

/** What a frame tells of its own accord. */
export interface FrameEvents extends StoryEvents {
  loaded(): void;
  replied(reply: Reply): void;
}

export interface StoryEvents {
  arrived(arrival: PassageArrival): void;
  restarted(): void;
  filesDragged(): void;
  alerted(message: string): void;
}
