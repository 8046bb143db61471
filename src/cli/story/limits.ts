import { CliError } from '../cli-error';

const MB = 1024 * 1024;

/** Media grows by a third when embedded, and the page must stay well under the longest string a browser holds. */
export const MAX_FILE_BYTES = 50 * MB;
export const MAX_STORY_BYTES = 200 * MB;
export const MAX_FILES = 20_000;

export function refuseIfOver(limit: number, bytes: number, path: string): void {
  if (bytes <= limit) return;
  throw new CliError(
    `${path}: this is ${Math.ceil(bytes / MB)} MB, and the limit is ${limit / MB} MB. ` +
      'Keep large pictures, music and video outside the story folder, and link to them by path.',
  );
}
