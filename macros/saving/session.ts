import { writeSession } from '../host';

const LONGEST_WAIT_MS = 250;
/** A write rewrites the whole history, so the longer one takes, the longer the next waits. */
const REST_PER_MS = 50;

let stale = false;
let scheduled = false;
let restMs = 0;

export function flushSession(): void {
  if (!stale) return;
  stale = false;
  const began = performance.now();
  writeSession();
  restMs = (performance.now() - began) * REST_PER_MS;
}

function flushWhenIdle(): void {
  const flush = (): void => {
    scheduled = false;
    flushSession();
  };
  if (typeof requestIdleCallback === 'function') requestIdleCallback(flush, { timeout: LONGEST_WAIT_MS });
  else flush();
}

/** A page that is hidden or left is written at once. This write is for a browser that crashes, so it can wait. */
export function scheduleSession(): void {
  stale = true;
  if (!scheduled) setTimeout(flushWhenIdle, restMs);
  scheduled = true;
}
