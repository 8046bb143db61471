import { factsOf, messageOf } from '../kernel/mistake';
import type { Work } from '../odds/slices';

/** What `run` gives, or nothing if it throws. */
export function attempt<Result>(run: () => Result): Result | undefined {
  try {
    return run();
  } catch {
    return undefined;
  }
}

/** The message of what `run` throws, if it does. */
export function thrownMessage(run: () => unknown): string | undefined {
  try {
    run();
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** What `run` gives, or the message of the Mistake that it throws. */
export function orMistake<Result>(run: () => Result): Result | string {
  try {
    return run();
  } catch (error) {
    if (!factsOf(error)) throw error;
    return messageOf(error);
  }
}

/** The result of long work, or the message of the Mistake that it throws. */
export function* catchMistake<Result>(work: () => Work<Result>): Work<Result | string> {
  try {
    return yield* work();
  } catch (error) {
    if (!factsOf(error)) throw error;
    return messageOf(error);
  }
}
