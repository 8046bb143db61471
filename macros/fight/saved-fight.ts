import { gameNamed } from '../../src/catalog';
import type { Person } from '../../src/core/fighter';
import type { Game, Match } from '../../src/core/match';
import type { FightResult } from '../../src/core/result';
import type { Telling } from '../../src/core/ruleset';
import type { Line } from '../flavor/line';
import type { FlavorMemory } from '../flavor/tell';
import { catalog, say } from '../registry';
import type { Sealed } from '../saving/seal';
import { loadSealed, storeSealed } from '../saving/sealed-parts';
import type { Undo } from './aftermath';

/** One exchange as the reader saw it. */
export interface SavedEntry {
  /** Counts up through the fight. */
  number: number;
  /** The turn that it completed, or 0. */
  turn: number;
  lines: Line[];
  summary: string[];
  dice: string[];
  /** The players' own words, which stand in place of `lines`. */
  told?: string;
}

export interface SavedFight extends Sealed {
  /** Its passage, rules and fighters. */
  key: string;
  rules: string;
  people: Person[];
  tactics: string[];
  scene?: string;
  match: Match;
  flavor: FlavorMemory;
  log: SavedEntry[];
  /** Narration that has been typed and not yet kept. */
  typed?: string;
  /** The latest turn on which Health, or whatever else the rules tally, changed. */
  scoredOn?: number;
  /** The passage in which a link or a dialog revealed it. */
  revealedIn?: string;
  result?: FightResult;
  /** Set on a finished fight with no Continue, which lasts until the reader leaves. */
  fleeting?: boolean;
  /** What a rematch puts back. */
  undo?: Undo;
}

export type FinishedFight = SavedFight & { result: FightResult };

export function loadFight(key?: string): SavedFight | undefined {
  return loadSealed('fight', key);
}

export function storeFight(fight: SavedFight | undefined): void {
  storeSealed('fight', fight);
}

export function gameFor(fight: SavedFight): Game {
  return gameNamed(catalog, fight.rules, fight.tactics);
}

export function tellingFor(fight: SavedFight): Telling {
  return { say, names: fight.people.map(({ name }) => name) };
}
