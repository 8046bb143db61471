/**
 * A reload runs the passage again, and its macros with it. What they cannot simply do again, such as rolling dice or
 * firing an event, is noted in the visit the first time, and read from there after that.
 */
import { isRecord, withoutUndefined } from '../../core/json';
import type { Variables } from '../../play/host';
import { SAVE_VERSION } from '../../play/saving/format';
import { isFromNewerPack } from '../../play/saving/saved';
import { on } from '../globals/runtime';
import { cloneValue, currentVisit, variables } from '../globals/state';
import { patched, patchOf } from './patch';
import { entryOf } from './replay';

export interface Notes {
  /** A fresh seed, unless this passage is being run again: then it is the one that it had. */
  visitSeed(): string;
  /** How many times this passage has asked before. */
  countOnPage(name: string): number;
  /** While a passage runs, fires an event the first time, and after that only repeats what its handlers changed. */
  fireOnce(fire: () => void): void;
}

const freshSeed = (): string => Math.random().toString(36).slice(2);

export function createNotes(scheduleWrite: () => void): Notes {
  let counts = new Map<string, number>();
  let isRunning = false;

  function countOnPage(name: string): number {
    const count = counts.get(name) ?? 0;
    counts.set(name, count + 1);
    return count;
  }

  function noted(name: string, make: () => unknown): { note: unknown; isNew: boolean } {
    const visit = currentVisit();
    const slot = `${name} ${countOnPage(name)}`;
    const notesOf = (): Variables => ({ ...Object(visit && entryOf(visit)?.notes) });
    if (slot in notesOf()) return { note: notesOf()[slot], isNew: false };
    const note = make();
    if (visit && !isFromNewerPack(visit.variables.haymaker)) {
      visit.variables.haymaker = { version: SAVE_VERSION, ...entryOf(visit), notes: { ...notesOf(), [slot]: note } };
      scheduleWrite();
    }
    return { note, isNew: true };
  }

  /** They belong to the visit, and must not be handed on to the next. */
  function dropFromVariables(): void {
    const { haymaker } = variables();
    if (isRecord(haymaker) && haymaker.notes)
      variables().haymaker = withoutUndefined({ ...haymaker, notes: undefined });
  }

  on(':passageinit', () => ([counts, isRunning] = [new Map(), true]));
  on(':passagedisplay', () => {
    isRunning = false;
    dropFromVariables();
  });

  return {
    countOnPage,
    visitSeed: () => (isRunning ? String(noted('seed', freshSeed).note) : freshSeed()),
    fireOnce(fire) {
      if (!isRunning) return fire();
      const active = variables();
      const { note, isNew } = noted('event', () => {
        const before = { ...cloneValue({ ...active, haymaker: null }), haymaker: active.haymaker };
        fire();
        return cloneValue(patchOf(before, { ...active }));
      });
      if (isNew || !isRecord(note)) return;
      const after = patched({ ...active }, cloneValue(note));
      for (const name of Object.keys(active)) if (!(name in after)) Reflect.deleteProperty(active, name);
      Object.assign(active, after);
    },
  };
}
