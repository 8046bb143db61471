import type { Visit } from '../types';

/** A save reads the history, so while `code` runs the visit's record is brought up to date whenever it is read. */
export function recordedOnReading(visit: Visit, flush: () => void, code: () => void): void {
  const field = { configurable: true, enumerable: true };
  let held = visit.variables.haymaker;
  let isFlushing = false;
  const get = (): unknown => {
    if (isFlushing) return held;
    isFlushing = true;
    try {
      flush();
    } finally {
      isFlushing = false;
    }
    return held;
  };
  Object.defineProperty(visit.variables, 'haymaker', { ...field, get, set: (value) => (held = value) });
  try {
    code();
  } finally {
    Object.defineProperty(visit.variables, 'haymaker', { ...field, writable: true, value: held });
  }
}
