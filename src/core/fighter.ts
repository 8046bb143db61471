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
}

export interface Fighter extends Person {
  /** Every option of `<<fighter>>`, defaults filled in. */
  options: Options;
  holdsPrize?: boolean;
}

/** All that an author has said about one fight. */
export interface FightSetup {
  fighters: Fighter[];
  /** The options of `<<fight>>`, defaults filled in. */
  options: Options;
  /** The options given to each `<<maneuver>>`, by id. */
  maneuvers: Record<string, Options>;
  inTournament?: boolean;
}
