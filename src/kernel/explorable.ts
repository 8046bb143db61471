import type { StoryValues } from './fight';
import type { Definitions } from './fighter';
import type { Options } from './options';

/** Takes the whole numbers that tell one state from another. */
export interface Key {
  add(figure: number): void;
}

/** A set of seats, as the bits `1 << seat`. Past 32 seats a bit stands for several, which only makes a set larger. */
export type Seats = number;
export const EVERYONE: Seats = -1;

/** Something that the reader's side has, and that a fight may use up. */
export interface Holding {
  /** Unique in the fight: "you.health", "$potions". */
  name: string;
  kind: 'health' | 'pool' | 'supply' | 'uses';
  amount: number;
}

/** What one fight hands on to the next. */
export interface HandedOn {
  /** By story variable. */
  story: StoryValues;
  /** By id, options of `<<fighter>>`. */
  fighters: Record<string, Options>;
}

/** What a fight is made of, for an author who wants to change it or to know what it rests on. */
export interface Outline {
  /** The definitions that it draws on, built-in ones too, with what they are `like` filled in. */
  parts: Definitions;
  /** The expressions, of those that it reads from the story, that bear on how it goes. */
  reads: string[];
  /** The story variables that a win adds to. */
  drops: string[];
}

/**
 * Opens rules to exact odds by a walk over their states. They have no secrets, wait on one seat at a time, and give
 * each seat a role.
 */
export interface Explorable<Config, State> {
  /** The option that runs away, which best play never takes. */
  flight: string;
  /** The name of the tactics that stand in for best play in a fight that is too big to solve. */
  nextBest: string;
  /** Whether these tactics look at nothing that the key leaves out. */
  trusts(tactics: object): boolean;
  copy(state: State): State;
  /**
   * Two states with one key and the same Health must play on alike, and end with the same holdings. Fewer keys make a
   * quicker walk. The key says whether each fighter has Health, and need not say how much.
   */
  writeKey(config: Config, state: State, key: Key): void;
  /** Adds one amount for each seat, which is 0 where it no longer matters. */
  writeHealth(config: Config, state: State, key: Key): void;
  /** A copy with these amounts. A seat with 0 keeps what it has. */
  withHealth(state: State, health: ArrayLike<number>): State;
  /** Runs `work` on the state, and gives the seats whose Health it changed, or asked more of than whether there is any. */
  healthRead(config: Config, state: State, work: (state: State) => void): Seats;
  /** What an option is called, whoever it is aimed at. Waiting and declining have no name. */
  maneuverOf(config: Config, option: string): string | undefined;
  outline(config: Config): Outline;
  holdings(config: Config, state: State): Holding[];
  /** It names the same variables and options, whatever the state. */
  carry(config: Config, state: State): HandedOn;
  /** Equal for two fights that differ only in what was carried into them, and so may share their states. */
  likeness(config: Config, story: StoryValues): string;
}
