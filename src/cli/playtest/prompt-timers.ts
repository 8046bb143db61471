/**
 * jsdom follows links and sends some events on Node's own timers, a millisecond later. That would fall at another point
 * of each run, so in this thread they come at the next breath.
 */
export function makeTimersPrompt(): void {
  const { setTimeout, clearTimeout } = globalThis;
  const prompt = new WeakSet<object>();
  Object.assign(globalThis, {
    setTimeout(task: (...values: unknown[]) => void, delay?: number, ...values: unknown[]): object {
      if (delay) return setTimeout(task, delay, ...values);
      const immediate = setImmediate(task, ...values);
      prompt.add(immediate);
      return immediate;
    },
    clearTimeout: (timer: NodeJS.Timeout & NodeJS.Immediate): void =>
      (prompt.has(timer) ? clearImmediate : clearTimeout)(timer),
  });
}
