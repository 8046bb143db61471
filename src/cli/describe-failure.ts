import { CliError } from './cli-error';

const CAUSES: Record<string, string> = {
  EACCES: 'permission was refused',
  EPERM: 'permission was refused, or another program has the file open',
  EBUSY: 'another program has the file open',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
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
  const { code = '', path } = (error ?? {}) as NodeJS.ErrnoException;
  return Object.hasOwn(CAUSES, code) ? new CliError(`${path ?? 'haymaker'}: ${CAUSES[code]}.`, 2) : undefined;
}

/** Runs a command, and turns a failure that the user can mend into a message and an exit status. */
export async function reportingFailure(run: () => Promise<unknown>): Promise<void> {
  try {
    await run();
  } catch (error) {
    const failure = describeFailure(error);
    if (!failure) throw error;
    console.error(failure.message);
    process.exitCode = failure.exitStatus;
  }
}
