import { setImmediate } from 'node:timers/promises';
import { afterEach } from 'vitest';

// A worker that runs synchronous tests for a minute cannot hear the runner's replies, and Vitest then fails the run.
afterEach(() => setImmediate());
