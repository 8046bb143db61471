import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { decodeText } from '../../twee/decode-text';
import { StoryError } from '../../twee/story';
import { parseFormat, type StoryFormat } from '../../twee/sugarcube-format';
import { CliError } from '../cli-error';
import { MAX_FILE_BYTES, refuseIfOver } from './limits';

/** Reads a SugarCube `format.js`, given the file or its folder. */
export function readFormat(path: string): StoryFormat {
  const file = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? join(path, 'format.js') : path;
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new CliError(`${file}: no such file. Name the format.js of SugarCube 2.`, 2);
  refuseIfOver(MAX_FILE_BYTES, stats.size, file);
  try {
    return parseFormat(decodeText(readFileSync(file), file), file);
  } catch (error) {
    throw error instanceof StoryError ? new CliError(error.message, 2) : error;
  }
}

/** The SugarCube that is installed with Haymaker. */
export const embeddedFormat = (): StoryFormat =>
  readFormat(createRequire(import.meta.url).resolve('sugarcube-format/story-formats/sugarcube-2.31.1/format.js'));
