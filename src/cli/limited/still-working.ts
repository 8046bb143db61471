import { writeSync } from 'node:fs';

/** Set in the process that runs under limits. It holds the width of the terminal, or 0 where there is none. */
export const LIMITED = 'HAYMAKER_LIMITED';

/** The pipe on which that process reports to the one that watches it, a character at a time. */
export const REPORTS = { pipe: 3, working: 'w', present: 'p', tooLarge: 'm' };

/** Says that the story's code has given way to ours, so that its time starts afresh. */
export function stillWorking(): void {
  if (process.env[LIMITED]) writeSync(REPORTS.pipe, REPORTS.working);
}
