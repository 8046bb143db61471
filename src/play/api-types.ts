/** The types of `setup.haymaker`. docs/reference/api.md describes them. */
import type { FightSetup, Person } from '../kernel/fighter';
import type { Game } from '../kernel/match';
import type { Options } from '../kernel/options';
import type { FightResult } from '../kernel/result';
import type { FightEvent, FightState } from '../kernel/fight';
import type { Ruleset } from '../kernel/ruleset';
import type { Tactics } from '../kernel/tactics';
import type { Words } from '../kernel/words';

export type { Beat, Moment } from '../kernel/beat';
export type { Dice } from '../kernel/dice';
export type { Screen } from '../kernel/screen';
export type { FightEvent, FightResult, FightSetup, FightState, Ruleset, Tactics };

/** The keywords and values of a macro, as an object. */
export type Given = Readonly<Record<string, unknown>>;

export interface CurrentFight {
  rules: string;
  fighters: Person[];
  turns: number;
  /** What an onlooker knows, in the ruleset's own shape. */
  view: unknown;
  /** Null until the fight is over. */
  result: FightResult | null;
  /** The ruleset's tallies, such as `health`, by id. */
  [tally: string]: unknown;
}

export interface UnfinishedGame {
  kind: 'fight' | 'tournament';
  /** Where it is played. */
  passage: string;
  fighters: string[];
  /** For a tournament, the bouts fought. */
  turns: number;
}

export interface Member {
  level: number;
  /** The total ever gained, and the total at which the next level comes. There may be no next. */
  xp: number;
  next: number | null;
  health: number;
  maxHealth: number;
  /** By id, each stat with its boosts, and each pool with its `max-`. */
  stats: Record<string, number>;
  /** By slot, the id of a piece of gear. */
  wears: Record<string, string>;
  maneuvers: string[];
  statuses: string[];
  /** Those that are still to be spent. */
  points: number;
}

export interface LevelUp {
  id: string;
  level: number;
  /** By stat, what this level added. */
  grew: Record<string, number>;
  learned: string[];
  points: number;
}

export interface PartyAct {
  act: 'buy' | 'sell' | 'wear' | 'take-off' | 'use' | 'rest' | 'spend' | 'move';
  /** The item, the piece of gear or the stat. */
  id?: string;
  member?: string;
  price?: number;
}

/** Each act returns false if it cannot be done now, and throws for an id that does not exist. */
export interface Adventure {
  /** Each does what the macro of its name does. */
  item(id: string, options?: Given): void;
  class(id: string, options?: Given): void;
  encounter(id: string, options: Given): void;
  /** With ids or options, does what `<<party>>` does. Returns the members. */
  party(ids?: string[], options?: Given): string[];
  member(id: string): Member;
  /** By id, how many the bag holds. */
  bag(): Record<string, number>;
  money(): number;
  /** `rates` are the `markup` and `sells` of `<<shop>>`. */
  buy(id: string, rates?: Given): boolean;
  sell(id: string, rates?: Given): boolean;
  wear(member: string, id: string): boolean;
  takeOff(member: string, id: string): boolean;
  /** With a `user`, the id is one of their maneuvers, and not an item. */
  use(id: string, member: string, user?: string): boolean;
  spend(member: string, stat: string): boolean;
  rest(price?: number): boolean;
  /** Does what `<<loot>>` does, and returns its lines. */
  loot(list: string): string[];
}

export interface Haymaker extends Adventure {
  version: string;
  /** Every word of the interface. Assign to it to reword or translate. */
  strings: Words;
  /** With options, does what `<<fighter>>` does. Returns a copy of all the fighter's options. */
  fighter(id: string, options?: Given): Options;
  /** Does what `<<maneuver>>` does. */
  maneuver(id: string, options: Given): void;
  /** Each does what the macro of its name does. */
  stat(id: string, options?: Given): void;
  status(id: string, options?: Given): void;
  gear(id: string, options?: Given): void;
  ruleset(id: string, options: Given): void;
  interrupt(id: string, options: Given): void;
  affect(id: string, options: Given): void;
  endFight(outcome?: 'win' | 'lose' | 'draw', options?: Given): void;
  /** A copy of the fight in progress or just finished. */
  current(): CurrentFight | null;
  /** The fight or tournament that the reader has left unfinished; with a `passage`, the one that is played there. */
  unfinished(passage?: string): UnfinishedGame | null;
  /** Leads into that game, with no question. False if there is none. */
  resume(passage?: string): boolean;
  /** Drops that game, with no question and no result, and all else that waits in `passage`. False if there is no game. */
  abandon(passage?: string): boolean;
  /** The id of the fighter who holds the Prize. */
  prize(): string | null;
  /** The setting that `<<settingvote>>` chose. */
  setting(): string | null;
  addRuleset<Config, State extends FightState, View, Event extends FightEvent>(
    ruleset: Ruleset<Config, State, View, Event>,
  ): void;
  addTactics<View, Event extends FightEvent, Memory>(
    rules: string,
    name: string,
    tactics: Tactics<View, Event, Memory>,
  ): void;
  /** What a fight between these fighters would start from. `changes`, by id, apply to this answer only. */
  describe(ids: string[], options?: Given, changes?: Readonly<Record<string, Given>>): FightSetup;
  /** The rules and tactics that would play that fight. */
  game(setup: FightSetup): Game;
  /** The value that the rules see for a `when` or a `supply`. */
  ask(question: string): number;
}
