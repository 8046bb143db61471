/** What is asked of one run, and what it found. All of it is plain data, which passes between threads. */
import type { Options } from '../../kernel/options';
import type { Lineup } from '../../play/module';
import type { Change } from '../odds/changes';

export const PLAYERS = ['shrewd', 'careless'] as const;
export type PlayerName = (typeof PLAYERS)[number];

/** All that decides a run. Its id holds the same. */
export interface RunPlan {
  player: PlayerName;
  /** Seeds the story's chance, and the player's. */
  luck: string;
  /** Presses outside fights before it is given up. */
  steps: number;
  from?: string;
}

/** Some presses that led back to their passage, with more money. */
export interface Loop {
  /** How many presses the run had made outside fights when it came back. */
  after: number;
  presses: { passage: string; label: string }[];
}

/** A `<<fight>>` or a `<<tournament>>`, where it is written. */
export interface SoughtFight {
  passage: string;
  /** Its arguments. */
  raw: string;
  /** It may have other foes the next time. */
  isOpen: boolean;
  /** Sets variables, just before its passage first runs. */
  code?: string;
}

export interface Search {
  fights: SoughtFight[];
  /** The passages that may change how readers come to them. */
  bearing: string[];
  /** In each of these passages, the links to take, by where they lead. */
  shortcuts: [passage: string, targets: string[]][];
  /** Once a run has met one of them, it ends after so many fights with nothing new. */
  patience?: number;
}

/** One playing of a fight, from the story as it then stood. */
export interface Trial extends Pick<Meeting, 'lineup' | 'variables' | 'values'> {
  luck: string;
  /** By id, the options of each who is listed. */
  fighters: Record<string, Options>;
  changes: Change[];
}

export interface Trials {
  passage: string;
  /** No line of flavor can change a fight, so none need be written. */
  isQuiet: boolean;
  all: Trial[];
}

export interface RunOrder extends RunPlan {
  /** Keep what the reader read and pressed. */
  tells?: boolean;
  /** Note how the run first comes to these fights, and end it once it has met them all. */
  search?: Search;
  /** Play these, and not the story. */
  trials?: Trials;
  /** Stop the run at this loop, and go round it again and again. */
  loop?: Loop;
  /** The beat at which this run is known never to come back, and why. It ends just before that. */
  halt?: { beat: number; end: RunEnd };
}

/** `tagged`: its passage has the tag `ending`. `restart`: all that it offers is to start again. */
export type EndingKind = 'tagged' | 'nothing-to-press' | 'restart';

/**
 * `steps`: out of presses. `beaten`: it lost one fight again and again. `endless-fight`: one fight never ended.
 * `redirects`: passages led to each other with no press. `unpressable`: it could press nothing of what was offered.
 */
export type GivenUp =
  | 'steps'
  | 'beaten'
  | 'endless-fight'
  | 'redirects'
  | 'frozen'
  | 'memory'
  | 'restarted'
  | 'network'
  | 'left-page'
  | 'unpressable'
  | 'no-start';

export type RunEnd = { passage: string; ending: EndingKind } | { passage: string; cause: GivenUp; detail?: string };

/** The figures are as the reader left the passage, where the story has them. */
export interface Visit {
  passage: string;
  /** Of the party's maximum, from 0 to 1. */
  health?: number;
  /** The highest in the party. */
  level?: number;
  money?: number;
}

export interface RunError {
  passage: string;
  message: string;
  /** Its place in `visits`, or -1 before the first. */
  visit: number;
}

export interface FighterArrival {
  /** Tells namesakes apart: "rat", "rat-2". */
  id: string;
  name: string;
  health: number;
  maxHealth: number;
  /** 1 for a fighter who has none. */
  level: number;
}

export interface FightRecord {
  passage: string;
  /** Its place in `visits`. */
  visit: number;
  /** The ids of the other side, with their counts: "3 rat, wolf". */
  foes: string;
  /** Giving up is `lost`. Undefined if the run left it unfinished. */
  outcome?: 'won' | 'lost' | 'fled' | 'drawn';
  rounds: number;
  /** The reader's side. */
  arrival: FighterArrival[];
}

/** The story as a fight began. */
export interface Meeting extends Pick<SoughtFight, 'passage' | 'raw'> {
  /** What its arguments came to. `meets` is the encounter that was drawn. */
  lineup: Lineup;
  /** As SugarCube writes them in a save. */
  variables: string;
  /** By its code, each value that the fight read from more than variables. */
  values: Record<string, unknown>;
  /** Its place in `fights`. */
  fight: number;
}

/**
 * `skip`: it leads to a passage tagged `playtest-skip`. `outside`: it leads out of the story. `interface`: Back, Restart,
 * Saves and the like. `field`: one that cannot be filled in, such as a file picker. `canvas`: a drawing or a frame.
 */
export type WhyUnpressed = 'skip' | 'outside' | 'interface' | 'field' | 'canvas';

export interface Unpressed {
  passage: string;
  label: string;
  why: WhyUnpressed;
}

/** How to make a press in a browser: the element is the `index`th that `elementsFor` gives for `selector`. */
export interface Handle {
  selector: string;
  index: number;
}

/** One step of a run, as its reader met it. */
export type Told =
  | { type: 'passage'; passage: string }
  | { type: 'text'; text: string }
  | { type: 'error'; text: string }
  | { type: 'wait'; ms: number }
  /** With a `key`, that is pressed in the element, in place of a click. */
  | { type: 'press'; label: string; handle: Handle; key?: string }
  | { type: 'fill'; label: string; value: string | boolean; handle: Handle }
  /** In a fight. `before` are the toggles and the targets to press first. */
  | { type: 'move'; label: string; action: string; option?: string; before?: { label: string; seat?: number }[] }
  /** On one of an adventure's screens. `link` opens it, if it is in a dialog. */
  | {
      type: 'act';
      label: string;
      screen: string;
      link?: string;
      act: string;
      id?: string;
      member?: string;
      user?: string;
    };

export interface Run {
  id: string;
  end: RunEnd;
  /** Outside fights. */
  presses: number;
  visits: Visit[];
  /** Passages that were shown inside another, or in a dialog. */
  included: string[];
  errors: RunError[];
  /** Errors that may come only of what the playtest's page lacks, such as a script from the network. */
  doubts: RunError[];
  fights: FightRecord[];
  /** As "maneuver swing", "item potion" or "gear lid": what the story has, what the reader could have had, and what they chose. */
  defined: string[];
  offered: string[];
  wanted: string[];
  /** Each flavor line that was read, as it is written. */
  lines: { passage: string; text: string; reads: number }[];
  unpressed: Unpressed[];
  /** What the story asked of the network, and did not get. */
  requests: { passage: string; address: string }[];
  /** The variable that `money` follows, such as "$gold". */
  moneyName?: string;
  loops: Loop[];
  /** For an order with a `loop`: what a round of it pays, if each round paid and cost nothing else. */
  loopPays?: number;
  /** For an order with a `search`. */
  meetings?: Meeting[];
  /** For an order with `trials`. */
  tried?: Pick<FightRecord, 'outcome' | 'rounds'>[];
  told?: Told[];
}
