import { gameNamed } from '../../src/catalog';
import type { Person } from '../../src/core/fighter';
import type { Game, Match } from '../../src/core/match';
import type { FightResult } from '../../src/core/result';
import type { Telling } from '../../src/core/ruleset';
import type { Line } from '../flavor/line';
import type { FlavorMemory } from '../flavor/tell';
import { catalog, say } from '../registry';
import { Damage, readSaved, withoutUndefined, writeSaved } from '../saving/saved';
import { isIntact, sealed, type Sealed } from '../saving/seal';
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
  result?: FightResult;
  /** Set on a finished fight with no Continue, which lasts until the reader leaves. */
  fleeting?: boolean;
  /** What a rematch puts back. */
  undo?: Undo;
}

export type FinishedFight = SavedFight & { result: FightResult };

/** The saved fight, if it is the one with this key. Read it afresh each time: navigation clones all variables. */
export function loadFight(key?: string): SavedFight | undefined {
  const { fight } = readSaved();
  if (fight !== undefined && !isIntact(fight)) throw new Damage(say('fight.damaged'));
  return key === undefined || fight?.key === key ? fight : undefined;
}

export function storeFight(fight: SavedFight | undefined): void {
  writeSaved({ fight: fight && sealed(withoutUndefined(fight)) });
}

export function gameFor(fight: SavedFight): Game {
  return gameNamed(catalog, fight.rules, fight.tactics);
}

export function tellingFor(fight: SavedFight): Telling {
  return { say, names: fight.people.map(({ name }) => name) };
}
