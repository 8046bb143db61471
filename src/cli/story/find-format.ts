import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { attempt } from '../../tools/attempt';
import { decodeText } from '../../twee/decode-text';
import { StoryError, type Story } from '../../twee/story';
import { readStoryData } from '../../twee/story-data';
import { compareVersions, parseFormat, type StoryFormat } from '../../twee/sugarcube-format';
import { wrongCall } from '../cli-error';
import { findTweego } from '../tweego';
import { MAX_FILE_BYTES, refuseIfOver } from './list-files';

/** Reads a SugarCube `format.js`, given the file or its folder. */
export function readFormat(path: string): StoryFormat {
  const file = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? join(path, 'format.js') : path;
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw wrongCall(`${file}: no such file. Name the format.js of SugarCube 2.`);
  refuseIfOver(MAX_FILE_BYTES, stats.size, file);
  try {
    return parseFormat(decodeText(readFileSync(file), file), file);
  } catch (error) {
    throw error instanceof StoryError ? wrongCall(error.message) : error;
  }
}

/** The SugarCube that is installed with Haymaker. */
export const embeddedFormat = (): StoryFormat =>
  readFormat(createRequire(import.meta.url).resolve('sugarcube-format/story-formats/sugarcube-2.31.1/format.js'));

const FOLDER_NAMES = ['storyformats', '.storyformats', 'story-formats', 'storyFormats', 'targets'];

/** Where Tweego looks, in its order. */
function searchFolders(tweego: string | undefined): string[] {
  const bases = [...(tweego ? [dirname(realpathSync(tweego))] : []), homedir(), process.cwd()];
  const named = (process.env.TWEEGO_PATH ?? '').split(delimiter).filter(Boolean);
  return [...bases.flatMap((base) => FOLDER_NAMES.map((name) => join(base, name))), ...named];
}

/** As in Tweego, a later folder hides an earlier one of the same name, and then the newest version wins. */
function newestInstalled(tweego: string | undefined): StoryFormat | undefined {
  const byId = new Map<string, StoryFormat>();
  // Most of the folders do not exist, and most formats in them are not SugarCube.
  for (const folder of searchFolders(tweego))
    for (const id of attempt(() => readdirSync(folder)) ?? [])
      attempt(() => byId.set(id, readFormat(join(folder, id))));
  return [...byId.values()].sort((a, b) => compareVersions(b.version, a.version))[0];
}

/** The SugarCube that Tweego would use. The embedded one stands in if there is none, or it comes closer to `wanted`. */
export function findFormat(tweego: string | undefined, wanted = ''): StoryFormat {
  const installed = newestInstalled(tweego);
  if (installed && compareVersions(installed.version, wanted) >= 0) return installed;
  const embedded = embeddedFormat();
  return installed && compareVersions(installed.version, embedded.version) >= 0 ? installed : embedded;
}

/** The SugarCube that every command gives a story. `named` is from `--format`. */
export const formatFor = (story: Story, named: string | undefined): StoryFormat =>
  named ? readFormat(named) : findFormat(findTweego(), readStoryData(story).formatVersion);
