/** The types of `setup.haymaker` and of the events. docs/api.md describes them. */
import type { FightSetup, Person } from '../src/core/fighter';
import type { Game } from '../src/core/match';
import type { Options } from '../src/core/options';
import type { FightResult } from '../src/core/result';
import type { FightEvent, FightState, Ruleset } from '../src/core/ruleset';
import type { Tactics } from '../src/core/tactics';
import type { Words } from '../src/core/words';

export type { Beat, Moment } from '../src/core/beat';
export type { Dice } from '../src/core/dice';
export type { Screen } from '../src/core/screen';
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

export interface Haymaker {
  version: string;
  /** Every word of the interface. Assign to it to reword or translate. */
  strings: Words;
  /** With options, does what `<<fighter>>` does. Returns a copy of all the fighter's options. */
  fighter(id: string, options?: Given): Options;
  /** Does what `<<maneuver>>` does. */
  maneuver(id: string, options: Given): void;
  /** A copy of the fight in progress or just finished. */
  current(): CurrentFight | null;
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

declare global {
  interface DocumentEventMap {
    ':fightstart': CustomEvent<{ rules: string; fighters: string[]; scene?: string }>;
    ':fightturn': CustomEvent<{ rules: string; fighters: string[]; turn: number; events: FightEvent[] }>;
    ':fightend': CustomEvent<FightResult>;
    ':tournamentend': CustomEvent<FightResult>;
  }
}
