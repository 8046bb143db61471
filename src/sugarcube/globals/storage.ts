/** Navigation, and what it writes to the browser's storage. */
import type * as SugarCube from '../types';
import { messageOf } from '../../kernel/mistake';

declare const Dialog: SugarCube.Dialog;
declare const Engine: SugarCube.Engine;
declare const Save: SugarCube.Save;
declare const State: SugarCube.State;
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
export function unlessStorageFails(write: () => void): void {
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
      index: State.length - 1,
      delta: State.deltaEncode(State.history),
      ...(State.expired.length && { expired: State.expired }),
      ...(State.prng.isEnabled() && { seed: State.prng.seed }),
    }),
  );
}

/** SugarCube skips its own write of the copy that a reload restores if `putsOff` says that it will be made later. */
export function putOffSession(putsOff: () => boolean): void {
  const { set } = session;
  session.set = (key, value) => (key === 'state' && putsOff()) || set.call(session, key, value);
}

const guarded = (store: () => SugarCube.Store): SugarCube.Store => ({
  get: (key) => store().get(key),
  set: (key, value) => unlessStorageFails(() => store().set(key, value)),
});

/** What the browser keeps for this story, apart from any save. `get` gives null for a key that is not there. */
export const inEveryTab = guarded(() => storage);
export const inThisTab = guarded(() => session);

/** Hands `task` the history of each save that is being loaded. Before 2.36 there is one such handler, and it is the story's. */
export const beforeLoading = (task: (history: SugarCube.Visit[]) => void): void =>
  Save.onLoad?.add(({ state }) => task(state.history));

/** Runs `task` whenever the browser's saves are about to be listed or loaded. */
export function beforeReadingSaves(task: () => void): void {
  const { get } = storage;
  storage.get = (key) => {
    if (key.startsWith('save')) task();
    return get.call(storage, key);
  };
}

export function showInDialog(title: string, content: Node): void {
  (Dialog.create ?? Dialog.setup)();
  // SugarCube would read a title as HTML.
  document.getElementById('ui-dialog-title')?.replaceChildren(title);
  Dialog.append(content).open();
}
