/** 1: a problem in the story. 2: a wrong call. */
export type ExitStatus = 1 | 2;

/** A failure that the user can mend. The command prints its message, with no stack trace. */
export class CliError extends Error {
  constructor(
    message: string,
    readonly exitStatus: ExitStatus = 1,
  ) {
    super(message);
    this.name = 'CliError';
  }
}
