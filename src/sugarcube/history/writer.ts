/** Keeps the copies of the history that a reload and the autosave restore. */
import { on } from '../globals/runtime';
import { visits } from '../globals/state';
import { beforeReadingSaves, interceptSession, writeAutosave, writeSession } from '../globals/storage';
import type { Visit } from '../types';
import { entryOf } from './replay';

const LONGEST_WAIT_MS = 250;
/** A write rewrites the whole history, so the longer one takes, the longer the next turn's waits. */
const REST_PER_MS = 50;

const holdsPlay = (visit: Visit): boolean => Boolean(entryOf(visit)?.replay ?? entryOf(visit)?.fight);

/** Call what it returns after each change to the history. */
export function createHistoryWriter(): () => void {
  const stale = { session: false, autosave: false };
  let timer: ReturnType<typeof setTimeout> | undefined;
  let restMs = 0;
  let shownAt = 0;
  let phase: 'leaving' | 'running' | 'shown' = 'running';

  function write(): void {
    const { session, autosave } = stale;
    if (!session && !autosave) return;
    stale.session = stale.autosave = false;
    const began = performance.now();
    if (session) writeSession();
    if (autosave) writeAutosave(shownAt);
    restMs = (performance.now() - began) * REST_PER_MS;
  }

  /** A page that is hidden or left is written at once. This write is for a browser that crashes, so it can wait. */
  function writeWhenIdle(delay: number): void {
    const run = (): void => {
      timer = undefined;
      write();
    };
    clearTimeout(timer);
    timer = setTimeout(
      () =>
        typeof requestIdleCallback === 'function' ? requestIdleCallback(run, { timeout: LONGEST_WAIT_MS }) : run(),
      delay,
    );
  }

  on(':passageinit', () => {
    // SugarCube decides for itself whether the new passage is autosaved.
    stale.autosave = false;
    shownAt = Date.now();
    phase = 'leaving';
  });
  on(':passagestart', () => (phase = 'running'));
  on(':passageend', () => (phase = 'shown'));

  // SugarCube compresses its history before it shows a passage, and one whole fight makes that three times as slow.
  interceptSession({
    beforeReading: write,
    putsOff() {
      stale.session = phase === 'leaving' && visits().some(holdsPlay);
      if (stale.session) writeWhenIdle(0);
      return stale.session;
    },
  });
  beforeReadingSaves(() => phase === 'shown' && write());
  addEventListener('pagehide', write);
  document.addEventListener('visibilitychange', write);

  return () => {
    stale.session = stale.autosave = true;
    if (timer === undefined) writeWhenIdle(restMs);
  };
}
