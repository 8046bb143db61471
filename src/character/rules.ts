/** A `CharacterConfig` made runnable: its formulas are closures, and its ids have been looked up. It is never saved. */
import type { Formula as AnyFormula, Scope as FormulaScope } from '../formula/compile';
import type { Dice } from '../kernel/dice';
import type { Seat } from '../kernel/fighter';
import type { Character, CharacterConfig, Stat, HealthWatch, World } from './character';
import type { Listener } from './events';

export type Formula = AnyFormula<Scope>;

export interface Amount {
  /** A place in `stats`. */
  stat: number;
  amount: Formula;
}

export interface Affinities {
  resists: readonly string[];
  weak: readonly string[];
  immune: readonly string[];
}

export interface Status extends Affinities {
  id: string;
  gear: boolean;
  hasAffinities: boolean;
  /** The stock status that it is, or is a copy of. */
  stock?: string;
  turns: number;
  stacks: number;
  damage?: Formula;
  /** That of its damage. */
  type?: string;
  heal?: Formula;
  skip?: Formula;
  when?: Formula;
  until?: string;
  covers: boolean;
  lasts: boolean;
  boosts: Amount[];
  grants: string[];
}

/** A stat of one kind of fighter. */
export interface StatSource {
  /** For a pool, where it starts. */
  value: Formula | number;
  /** The story variable that a pool is. */
  variable?: string;
  max?: Formula | number;
  startsFull?: boolean;
  /** Whether the fighter says so, and not the ruleset's default. */
  given: boolean;
  /** What levels have added to it, or to a pool's maximum. */
  grown: number;
}

/** What one `<<fighter>>` says of its characters. */
export interface CharacterSheet extends Affinities {
  id: string;
  stats: StatSource[];
  /** Ids of statuses and gear, and story variables that hold more of them. */
  has: string[];
  lists: string[];
  /** A story variable that holds their name. */
  nameIn?: string;
}

export interface CharacterRules extends HealthWatch {
  config: CharacterConfig;
  stats: Stat[];
  /** How many of the stats are pools. */
  pools: number;
  kinds: CharacterSheet[];
  statuses: Map<string, Status>;
  /** The story variables that are counted down in `World.supplies`. */
  supplies: string[];
  /** Who acts first. Its dice are rolled as a character enters. */
  order?: Formula;
}

/** What a formula is worked out for. */
export interface Scope<Book extends CharacterRules = CharacterRules, State extends World = World> extends FormulaScope {
  book: Book;
  state: State;
  actor: Character;
  target: Character;
  /** The facts of the present blow or saving throw, and otherwise 0. */
  roll: number;
  against: number;
  bonus: number;
  damage: number;
  critical: number;
  hit: number;
  stat: number;
  difficulty: number;
  /** The place in `stats` of the one that a saving throw is made with. */
  savedWith: number;
  /** The statuses that are being looked into, none of which can depend on itself; and how deep the stats go. */
  within: readonly Status[];
  depth: number;
}

/** All that it takes to change characters. A fight adds the methods, to have its own part in each change. */
export interface Scene<Book extends CharacterRules = CharacterRules, State extends World = World> extends Listener {
  book: Book;
  state: State;
  dice: Dice;
  /** What is left of damage that is about to take Health. */
  absorb?(seat: Seat, damage: number): number;
  /** Whether a maneuver of this fighter's is under way. */
  isActing?(seat: Seat): boolean;
  onGain?(seat: Seat, status: string): void;
  onFall?(seat: Seat): void;
}
