import { isRecord, withoutUndefined } from '../../kernel/json';
import { factsOf, Mistake } from '../../kernel/mistake';
import type { App } from '../app';
import { onceWhileReading } from '../reading';
import { SAVE_VERSION, type Saved, type SavedTournament } from './format';
import { migrated } from './migrate';
import { isIntact, sealed } from './seal';
import { isValidSave, validPartsOf } from './validate-save';

/** Saved data that cannot be used, and that the reader can be offered a way past. */
export const damagedSave = ({ say }: App): Mistake => new Mistake(say('fight.damaged'), { code: 'damaged-save' });
export const isDamage = (error: unknown): boolean => factsOf(error)?.code === 'damaged-save';
export const newerSave = ({ say }: App): Mistake => new Mistake(say('fight.newer'), { code: 'newer-save' });

const EMPTY: Saved = { version: SAVE_VERSION, fighters: {}, maneuvers: {} };

export const isFromNewerPack = (saved: unknown): boolean => isRecord(saved) && Number(saved.version) > SAVE_VERSION;

/** Loading a save does not run StoryInit, and the save may be older than the pack, so nothing need be there. */
export const readSaved = (app: App): Saved => onceWhileReading(app, 'saved', () => checkedSave(app));

function checkedSave(app: App): Saved {
  const variables = app.host.variables();
  const found = variables.haymaker ?? EMPTY;
  const saved = migrated(found, app.checksums);
  if (saved !== found) variables.haymaker = saved;
  if (isFromNewerPack(saved)) throw newerSave(app);
  if (!isValidSave(app, saved) || saved.version !== SAVE_VERSION) throw damagedSave(app);
  return saved;
}

/** Any `$haymaker`, such as one from the history, if it is sound and its games are whole. */
export function asSaved(app: App, found: unknown): Saved | undefined {
  const saved = migrated(found ?? EMPTY, app.checksums);
  if (!isValidSave(app, saved) || saved.version !== SAVE_VERSION) return undefined;
  return [saved.fight, saved.tournament].every((part) => part === undefined || isIntact(part, app.checksums))
    ? saved
    : undefined;
}

export function writeSaved(app: App, changes: Partial<Saved>): void {
  app.host.variables().haymaker = withoutUndefined({ ...readSaved(app), ...changes });
  app.host.noteChange();
}

/** A table of `$haymaker` less one entry. An empty one is left out. */
export function withoutEntry<Entry>(
  table: Record<string, Entry> = {},
  key?: string,
): Record<string, Entry> | undefined {
  const others = Object.entries(table).filter(([other]) => other !== key);
  return others.length ? Object.fromEntries(others) : undefined;
}

/** Keeps every part of `$haymaker` that is sound, less the fields named. */
export function repairSaved(app: App, ...dropped: string[]): void {
  const kept = Object.entries(validPartsOf(app, migrated(app.host.variables().haymaker, app.checksums))).filter(
    ([field]) => !dropped.includes(field),
  );
  app.host.variables().haymaker = { ...Object.fromEntries(kept), version: SAVE_VERSION };
  app.host.noteChange();
}

/** The parts of `$haymaker` that carry a seal. */

type Part = 'fight' | 'tournament';

/** The saved part; with a `key`, only if it is that one. Read it afresh each time: navigation clones all variables. */
export function loadSealed<Name extends Part>(app: App, name: Name, key?: string): Saved[Name] | undefined {
  const part = readSaved(app)[name];
  if (part !== undefined && !isIntact(part, app.checksums)) throw damagedSave(app);
  return key === undefined || part?.key === key ? part : undefined;
}

export function storeSealed<Name extends Part>(app: App, name: Name, part: Saved[Name]): void {
  writeSaved(app, { [name]: part && sealed(withoutUndefined(part), app.checksums) });
}

export const loadTournament = (app: App, key: string): SavedTournament | undefined =>
  loadSealed(app, 'tournament', key);

export const storeTournament = (app: App, tournament: SavedTournament | undefined): void =>
  storeSealed(app, 'tournament', tournament);
