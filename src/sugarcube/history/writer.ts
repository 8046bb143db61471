/** Keeps the copies of the history that a reload and the autosave restore. */
import type { App } from '../../play/app';
import { on } from '../globals/runtime';
import { isFirstVisit, visits } from '../globals/state';
import { beforeReadingSaves, putOffSession, writeSession } from '../globals/storage';
import type { Visit } from '../types';
import { createAutosaver } from './autosave';
import { savedIn } from './record';
import { unwatchedTimeout } from './timers';

const LONGEST_WAIT_MS = 250;
/** A write rewrites the whole history, so the longer one takes, the longer the next turn's waits. */
const REST_PER_MS = 50;

const holdsPlay = ({ variables }: Visit): boolean => Boolean(savedIn(variables)?.visit ?? savedIn(variables)?.fight);

/** Call what it returns after each change to the history. */
export function createHistoryWriter(app: () => App): (isPlayed: boolean) => void {
  const autosave = createAutosaver(app);
  const stale = { session: false, autosave: false };
  /** What holds a copy of the visit that is on the page. */
  const copies = { ...stale };
  let timer: number | undefined;
  let restMs = 0;
  let isShown = false;
  let isWriting = false;

  function write(): void {
    const was = { ...stale };
    if (!was.session && !was.autosave) return;
    stale.session = stale.autosave = false;
    const began = performance.now();
    isWriting = true;
    if (was.session) writeSession();
    isWriting = false;
    if (was.autosave) autosave();
    restMs = (performance.now() - began) * REST_PER_MS;
  }

  /** A page that is hidden or left is written at once. This write is for a browser that crashes, so it can wait. */
  function writeWhenIdle(delay: number): void {
    const run = (): void => {
      timer = undefined;
      write();
    };
    // A playtest never reloads, and what it reads of the saves is written first.
    if (app().unseen) return;
    clearTimeout(timer);
    timer = unwatchedTimeout(
      () =>
        typeof requestIdleCallback === 'function' ? requestIdleCallback(run, { timeout: LONGEST_WAIT_MS }) : run(),
      delay,
    );
  }

  on(':passageinit', () => {
    // SugarCube decides for itself whether the new passage is autosaved.
    stale.autosave = copies.session = copies.autosave = false;
    isShown = false;
  });
  on(':passageend', () => (isShown = true));

  // SugarCube compresses its history before it shows a passage, and one whole fight makes that three times as slow.
  // After a load or a reload, the history has yet to be tidied too.
  putOffSession(() => {
    stale.session = !isWriting && visits().some(holdsPlay);
    if (stale.session) writeWhenIdle(0);
    return stale.session;
  });
  beforeReadingSaves(() => isShown && write());

  /** A script may have changed a variable with no press or timer to tell of it. */
  function writeAsHidden(): void {
    stale.session ||= copies.session;
    stale.autosave ||= copies.autosave;
    write();
  }
  // The reader may be turning to the same story in another window.
  addEventListener('blur', write);
  addEventListener('pagehide', writeAsHidden);
  document.addEventListener('visibilitychange', () => document.hidden && writeAsHidden());

  return (isPlayed) => {
    stale.session = true;
    // To open a story must not replace the autosave of the last time that it was read.
    stale.autosave ||= isPlayed || !isFirstVisit();
    copies.session = true;
    copies.autosave ||= stale.autosave;
    if (timer === undefined) writeWhenIdle(restMs);
  };
}
