/** A long screen asks the same questions for each row. While it only reads, each is answered once. */
import { cached } from '../kernel/memo';
import type { App } from './app';

/** `read` must change nothing in the story. */
export function whileReading<T>(app: App, read: () => T): T {
  const outer = app.answered;
  app.answered ??= new Map();
  try {
    return read();
  } finally {
    app.answered = outer;
  }
}

/** Never change what it returns. At any other time it just calls `answer`. */
export const onceWhileReading = <T>({ answered }: App, question: unknown, answer: () => T): T =>
  answered ? (cached(answered, question, answer) as T) : answer();
