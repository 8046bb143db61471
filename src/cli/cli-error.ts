/** 1: a problem in the story. 2: a wrong call. */
type ExitStatus = 1 | 2;

/** A failure that the user can fix. The command prints its message, with no stack trace. */
export class CliError extends Error {
  constructor(
    message: string,
    readonly exitStatus: ExitStatus = 1,
  ) {
    super(message);
    this.name = 'CliError';
  }
}

import { StoryError } from '../twee/story';

/** A fault in the command line, and not in the story. */
export const wrongCall = (message: string): CliError => new CliError(message, 2);

const CAUSES: Record<string, string> = {
  EACCES: 'permission was refused',
  EPERM: 'permission was refused, or another program has the file open',
  EBUSY: 'another program has the file open',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'the file is larger than this disk allows',
  EIO: 'the disk could not be read or written',
  ENOENT: 'no such file or folder',
  EISDIR: 'this is a folder, where a file is needed',
  ENOTDIR: 'part of this path is a file, where a folder is needed',
  EEXIST: 'a file is in the way',
  ELOOP: 'this link leads back to itself',
  ENAMETOOLONG: 'the name is too long',
};

/** The failure in words for the user, or undefined where it is a bug of ours. */
export function describeFailure(error: unknown): CliError | undefined {
  if (error instanceof CliError) return error;
  if (error instanceof StoryError) return new CliError(error.message);
  const { code = '', path, syscall, message } = (error ?? {}) as NodeJS.ErrnoException;
  const cause = Object.hasOwn(CAUSES, code) ? CAUSES[code] : syscall && message;
  return cause ? wrongCall(`${path ?? 'haymaker'}: ${cause}.`) : undefined;
}

/** Runs a command, and turns a failure that the user can fix into a message and an exit status. */
export async function reportingFailure(run: () => Promise<unknown>): Promise<void> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // Whoever was reading, such as `head`, has seen enough.
    if (error.code === 'EPIPE') return;
    console.error(describeFailure(Object.assign(error, { path: 'The output' }))?.message ?? error.message);
    process.exit(2);
  });
  try {
    await run();
  } catch (error) {
    const failure = describeFailure(error);
    if (!failure) throw error;
    console.error(failure.message);
    process.exitCode = failure.exitStatus;
  }
}
