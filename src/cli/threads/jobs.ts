import { builtInRegistry } from '../../built-in';
import { portableJobs } from '../../tools/odds/odds-jobs';
import type { PortableJobs } from '../../tools/odds/start-odds';

export type CommandJobs = PortableJobs;

/** All that a command's threads can do. */
export const commandJobs = (): CommandJobs => portableJobs(builtInRegistry().catalog);
