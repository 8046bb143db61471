import type { Options } from './options';

/** A fighter's place in a fight, counted from 0 in the order the author listed them. */
export type Seat = number;

/** Who a fighter is, whatever the rules. */
export interface Person {
  id: string;
  name: string;
  /** As typed: see `pronounForms`. */
  pronouns: string;
  /** An image passage's name, a path or a URL. */
  portrait?: string;
  /** The id of the fighter that this one is a copy of. */
  like?: string;
  /** What results and macros call this seat, where that is not its id: "rat-2". */
  key?: string;
}

/** "rat-2" is the second "rat". */
export const withoutNumber = (key: string): string => key.replace(/-\d+$/, '');

/** For a fighter who is given none. */
export const usualPronouns = (id: string): string => (id === 'you' ? 'you' : 'they');

export interface Fighter extends Person {
  /** Every option of `<<fighter>>`, defaults filled in. */
  options: Options;
  /** The same without the defaults: only what the story has said. */
  given?: Options;
  /** 0 is the reader's side. Where this is absent, each fighter is a side of their own. */
  side?: number;
  /** How many of them come, if that is not one: "3", "1d4". */
  count?: string;
  holdsPrize?: boolean;
}

/** How a seat is played. */
export interface Role {
  side: number;
  /** The person who plays it, counted from 0, if the fight has that many people. Null leaves it to its tactics. */
  player: number | null;
  tactics: string;
}

/** By macro, and then by id, the options that the story has given: `{ status: { poison: { turns: 3 } } }`. */
export type Definitions = Record<string, Record<string, Options>>;

/** Looks up one macro's part of the Definitions. */
export type Defined = (kind: string) => Record<string, Options>;

/** All that an author has said about one fight. */
export interface FightSetup {
  fighters: Fighter[];
  /** The options of `<<fight>>`, defaults filled in. */
  options: Options;
  /** The options given to each `<<maneuver>>`, by id. */
  maneuvers: Record<string, Options>;
  /** All that the story defines, for rules that draw on more than the fighters listed. */
  definitions?: Definitions;
  inTournament?: boolean;
}
