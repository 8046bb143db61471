import { writeSession } from '../host';

const LONGEST_WAIT_MS = 250;

let stale = false;

export function flushSession(): void {
  if (stale) writeSession();
  stale = false;
}

/** Writing the session costs as much as a passage change, so it waits until the page is idle, or is leaving. */
export function scheduleSession(): void {
  if (stale) return;
  stale = true;
  if (typeof requestIdleCallback === 'function') requestIdleCallback(flushSession, { timeout: LONGEST_WAIT_MS });
  else setTimeout(flushSession);
}
