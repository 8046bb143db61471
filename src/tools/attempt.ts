import { messageOf } from '../kernel/mistake';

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
