import { isRecord } from '../../src/core/json';
import { Mistake } from '../../src/core/mistake';
import type { Options } from '../../src/core/options';
import type { Answers } from '../../src/ui/forms/fields';
import type { SavedFight } from '../fight/saved-fight';
import { variables } from '../host';
import { say } from '../registry';
import type { SavedTournament } from '../tournament/saved-tournament';
import { isSound, soundPartsOf } from './soundness';

export const SAVE_VERSION = 1;

/** `$haymaker`. It is replaced whole and never changed in place, so the history can share its parts. */
export interface Saved {
  version: number;
  fighters: Record<string, Options>;
  maneuvers: Record<string, Options>;
  fight?: SavedFight;
  tournament?: SavedTournament;
  /** Questions that are partly answered, by the macro that asks them. */
  answers?: Record<string, Answers | undefined>;
  /** The id of the fighter who holds the Prize. */
  prize?: string;
  setting?: string;
  /** What `<<prematch>>` settled, and, once it has started, the key of the fight that it is for. */
  prelude?: { fighters: string[]; scene?: string; key?: string };
  /** The reader's own preferences. */
  muted?: string[];
  music?: boolean;
  showDice?: boolean;
}

/** Saved data that cannot be used, and that the reader can be offered a way past. */
export class Damage extends Mistake {}

const EMPTY: Saved = { version: SAVE_VERSION, fighters: {}, maneuvers: {} };

export const isFromNewerPack = (saved: unknown): boolean => isRecord(saved) && Number(saved.version) > SAVE_VERSION;

/** Loading a save does not run StoryInit, and the save may be older than the pack, so nothing need be there. */
export function readSaved(): Saved {
  const saved = variables().haymaker ?? EMPTY;
  if (isFromNewerPack(saved)) throw new Mistake(say('fight.newer'));
  if (!isSound(saved) || saved.version !== SAVE_VERSION) throw new Damage(say('fight.damaged'));
  return saved as unknown as Saved;
}

/** JSON has no `undefined`, so such a field is left out. */
export function withoutUndefined<T extends object>(value: T): T {
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as T;
}

export function writeSaved(changes: Partial<Saved>): void {
  variables().haymaker = withoutUndefined({ ...readSaved(), ...changes });
}

/** Keeps every part of `$haymaker` that is sound, less the fields named. */
export function repairSaved(...dropped: string[]): void {
  const kept = Object.entries(soundPartsOf(variables().haymaker)).filter(([field]) => !dropped.includes(field));
  variables().haymaker = { ...Object.fromEntries(kept), version: SAVE_VERSION };
}
