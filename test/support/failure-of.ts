/** What the work throws, if anything. */
export function failureOf(work: () => unknown): unknown {
  try {
    return void work();
  } catch (error) {
    return error;
  }
}
