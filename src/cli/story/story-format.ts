import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { CliError, type ExitStatus } from '../cli-error';
import { decodeText } from './decode-text';
import { MAX_FILE_BYTES, refuseIfOver } from './limits';

export interface StoryFormat {
  file: string;
  version: string;
  /** The page, with places for the story's name and data. */
  source: string;
}

const OLDEST = '2.30.0';

export const compareVersions = (a: string, b: string): number => a.localeCompare(b, 'en', { numeric: true });

/** Refuses another story format, or a SugarCube too old for the pack. An unstated version passes. */
export function requireSugarCube(name: string, version: string, place: string, status: ExitStatus): void {
  if (name.toLowerCase() === 'sugarcube' && (!version || compareVersions(version, OLDEST) >= 0)) return;
  const found = `${name} ${version}`.trim();
  throw new CliError(`${place}: this is ${found}, and Haymaker needs SugarCube ${OLDEST} or later.`, status);
}

/** A format file is JSON inside a call. Harlowe's ends with a function, so there only the name can be read. */
function fieldsOf(text: string): Partial<Record<'name' | 'version' | 'source', unknown>> {
  try {
    return JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)) as object;
  } catch {
    return /"name"\s*:\s*"Harlowe"/.test(text) ? { name: 'Harlowe', version: '', source: '' } : {};
  }
}

/** Reads a SugarCube `format.js`, given the file or its folder. */
export function readFormat(path: string): StoryFormat {
  const file = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? join(path, 'format.js') : path;
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new CliError(`${file}: no such file. Name the format.js of SugarCube 2.`, 2);
  refuseIfOver(MAX_FILE_BYTES, stats.size, file);
  const { name, version, source } = fieldsOf(decodeText(readFileSync(file), file));
  const notAFormat = new CliError(`${file}: this is not a story format. Name the format.js of SugarCube 2.`, 2);
  if (typeof name !== 'string' || typeof version !== 'string' || typeof source !== 'string') throw notAFormat;
  requireSugarCube(name, version, file, 2);
  if (!source.includes('{{STORY_DATA}}')) throw notAFormat;
  return { file, version, source };
}

/** The SugarCube that is installed with Haymaker. */
export const embeddedFormat = (): StoryFormat =>
  readFormat(createRequire(import.meta.url).resolve('sugarcube-format/story-formats/sugarcube-2.31.1/format.js'));
