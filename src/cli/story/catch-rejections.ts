import type { DOMWindow } from 'jsdom';

/** Each page has a Promise of its own, which tells whose rejection it is. */
const errorsByPrototype = new WeakMap<object, string[]>();

function onRejection(reason: unknown, promise: Promise<unknown>): void {
  const errors = errorsByPrototype.get(Object.getPrototypeOf(promise) as object);
  if (errors) errors.push(`Uncaught (in promise) ${String(reason)}`);
  else if (process.listenerCount('unhandledRejection') === 1) throw reason;
}

/** A promise that a story leaves rejected would end Node. As in a browser, it becomes one more of the page's errors. */
export function catchRejections(window: DOMWindow, errors: string[]): void {
  errorsByPrototype.set(window.Promise.prototype, errors);
  process.off('unhandledRejection', onRejection).on('unhandledRejection', onRejection);
}
