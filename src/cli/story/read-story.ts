import { readFileSync, statSync } from 'node:fs';
import { CliError } from '../cli-error';
import { decodeText } from './decode-text';
import { MAX_FILE_BYTES, MAX_STORY_BYTES, refuseIfOver } from './limits';
import { listFiles } from './list-files';
import { parsePublished } from './parse-published';
import { isHtml, isSource, isTwee, readSourceFile } from './read-source-file';
import type { Problem, Story } from './story';

/** Reads a folder of Twee, one Twee file, or a published HTML file. */
export async function readStory(path: string): Promise<Story> {
  const warnings: Problem[] = [];
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) {
    throw new CliError(`${path}: no such file or folder. Name your story, or start one with "haymaker init DIR".`, 2);
  }
  if (stats.isFile() && isHtml(path)) {
    refuseIfOver(MAX_STORY_BYTES, stats.size, path);
    const html = decodeText(readFileSync(path), path, warnings);
    return { path, passages: await parsePublished(html, path), warnings, html };
  }

  const found = stats.isDirectory() ? listFiles(path) : [{ file: path, size: stats.size }];
  if (!found.some(({ file }) => isTwee(file))) {
    throw new CliError(`${path}: found no Twee. A story is a .twee file, or a folder that holds some.`, 2);
  }
  const sources = found.filter(({ file }) => isSource(file));
  for (const { file, size } of sources) refuseIfOver(MAX_FILE_BYTES, size, file);
  const total = sources.reduce((sum, { size }) => sum + size, 0);
  refuseIfOver(MAX_STORY_BYTES, total, path);
  return { path, passages: sources.flatMap(({ file }) => readSourceFile(file, warnings)), warnings };
}
