/** Navigation, and what it writes to the browser's storage. */
import type * as SugarCube from '../types';
import { messageOf } from '../../core/mistake';

declare const Config: SugarCube.Config;
declare const Dialog: SugarCube.Dialog;
declare const Engine: SugarCube.Engine;
declare const Save: SugarCube.Save;
declare const State: SugarCube.State;
declare const Story: SugarCube.Story;
declare const session: SugarCube.Store;
declare const storage: SugarCube.Store;

export function goTo(passage: string): void {
  // The button was in the dialog, which would otherwise stay open over the next passage.
  if (Dialog.isOpen()) Dialog.close();
  // With storage full, SugarCube would throw halfway and show nothing. Only a reload needs what it writes.
  const { set } = session;
  session.set = (key, value) => unlessStorageFails(() => set.call(session, key, value));
  try {
    Engine.play(passage);
  } finally {
    session.set = set;
  }
}

/** Storage may be full or blocked. The story goes on, and only what would have been restored from there is lost. */
function unlessStorageFails(write: () => void): void {
  try {
    write();
  } catch (error) {
    console.warn(`Haymaker could not write to this browser's storage: ${messageOf(error)}`);
  }
}

/** Writes what a reload restores, as SugarCube does on each navigation. It has no public way to ask for that. */
export function writeSession(): void {
  // Restart empties the history, and must not be undone.
  if (!State.history.length) return;
  unlessStorageFails(() =>
    session.set('state', {
      index: State.activeIndex,
      delta: State.deltaEncode(State.history),
      ...(State.expired.length && { expired: State.expired }),
      ...(State.prng.isEnabled() && { seed: State.prng.seed }),
    }),
  );
}

/** Whether SugarCube, before 2.37, autosaves on entering this passage. */
function autosavesHere({ autosave }: SugarCube.Config['saves']): boolean {
  if (Array.isArray(autosave)) return Story.get(State.passage).tags.some((tag) => autosave.includes(tag));
  return Boolean(typeof autosave === 'function' ? autosave() : autosave);
}

/** Brings the story's autosave up to date, if it has one. One made `since` that time is of this same visit. */
export function writeAutosave(since: number): void {
  if (!State.history.length) return;
  unlessStorageFails(() => {
    const auto = Save.browser?.auto;
    if (!auto) return void (autosavesHere(Config.saves) && Save.autosave.save());
    if (!auto.isEnabled() || (Config.saves.isAllowed && !Config.saves.isAllowed(Save.Type.Auto))) return;
    // From 2.37 each autosave takes the next of several places. A fight's turns must not push the others out.
    const all = Number(Config.saves.maxAutoSaves) > 1 ? auto.entries() : [];
    const [newest] = all.sort((first, second) => second.info.date - first.info.date);
    if (newest && newest.info.date >= since) auto.delete(newest.index);
    auto.save();
  });
}

/** Hears each use of the copy that a reload restores. A write is skipped if `putsOff` says that it will be made later. */
export function interceptSession(listener: { beforeReading(): void; putsOff(): boolean }): void {
  const { get, set } = session;
  session.get = (key) => {
    if (key === 'state') listener.beforeReading();
    return get.call(session, key);
  };
  session.set = (key, value) => (key === 'state' && listener.putsOff()) || set.call(session, key, value);
}

/** Runs `task` whenever the browser's saves are about to be listed or loaded. */
export function beforeReadingSaves(task: () => void): void {
  const { get } = storage;
  storage.get = (key) => {
    if (key.startsWith('save')) task();
    return get.call(storage, key);
  };
}
