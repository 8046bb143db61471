/** What a playtest found: the JSON of `haymaker playtest`, from which the printed report and the page are made. */
import type { EndingKind, GivenUp, PlayerName, WhyUnpressed } from './run-record';

export interface PlaytestSettings {
  runs: number;
  player: PlayerName;
  seed: string;
  steps: number;
  from?: string;
}

/** The tenth, fiftieth and ninetieth percentiles. */
export interface Spread {
  low: number;
  median: number;
  high: number;
}

/** `replay` is the id of the shortest run that shows it. */
interface Met {
  passage: string;
  runs: number;
  replay: string;
}

export interface FightFigures {
  passage: string;
  /** How many runs came to it, and how many of those won or lost at their first try. */
  runs: number;
  wonFirst: number;
  lostFirst: number;
  /** Counts of fights. One that a run left unfinished is only `met`. */
  met: number;
  won: number;
  lost: number;
  fled: number;
  drawn: number;
  /** The mean, over those that ended. */
  rounds: number;
  /** The commonest first. */
  foes: { foes: string; met: number }[];
  /** By fighter, the medians. */
  arrival: Record<string, { name: string; health: number; maxHealth: number; level: number }>;
  /** A run that lost it. */
  replay?: string;
}

export interface PassageFigures {
  passage: string;
  /** How many runs saw it, and how often in all. */
  runs: number;
  visits: number;
  /** The median number of other passages that a run had seen before it. */
  depth: number;
  /** As runs first left it. Health is a share of the party's maximum, from 0 to 1. */
  health?: Spread;
  level?: Spread;
  money?: Spread;
}

export interface PlaytestReport extends PlaytestSettings {
  title: string;
  /** With `unfinished`, they account for every run. */
  endings: (Met & { kind: EndingKind })[];
  unfinished: (Met & { cause: GivenUp; detail?: string })[];
  errors: (Met & { message: string; path: string[] })[];
  /** Errors that may come only of what the playtest's page lacks, such as a script from the network. */
  doubts: (Met & { message: string })[];
  unreached: string[];
  /** For each of those, the passages whose text names it. */
  linkedFrom: Record<string, string[]>;
  /** Those that are tagged `ending` or `playtest-skip`, reached or not. */
  tagged: { ending: string[]; skip: string[] };
  /** In the order in which runs meet them, as are `passages`. */
  fights: FightFigures[];
  passages: PassageFigures[];
  /** How many runs went straight from one passage to another. */
  ways: { from: string; to: string; runs: number }[];
  unused: { kind: 'maneuver' | 'item' | 'gear'; id: string; why: 'never offered' | 'never wanted' }[];
  flavor: {
    /** Every flavor passage. `reads` is the mean in a run, and `runs` how many read it at all. */
    passages: { passage: string; reads: number; runs: number }[];
    /** The lines that a reader meets most often. `usual` is the median of the `runs` that read it, `most` the highest. */
    lines: { passage: string; text: string; reads: number; runs: number; usual: number; most: number }[];
  };
  /** Presses that can be made again and again, and pay each time. */
  loops: { passage: string; presses: { passage: string; label: string }[]; pays: number; replay: string }[];
  /** The variable that money is kept in. */
  moneyName?: string;
  unpressed: { passage: string; label: string; why: WhyUnpressed; runs: number }[];
  requests: { passage: string; address: string; runs: number }[];
}
