import { readFileSync, statSync, type Stats } from 'node:fs';
import { CliError } from '../cli-error';
import { decodeText } from './decode-text';
import { MAX_FILE_BYTES, MAX_STORY_BYTES, refuseIfOver } from './limits';
import { listFiles } from './list-files';
import { parsePublished } from './parse-published';
import { isHtml, isSource, isTwee, isUnsupported, readSourceFile } from './read-source-file';
import type { Problem, Story } from './story';

export function statStory(path: string): Stats {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile() || stats?.isDirectory()) return stats;
  throw new CliError(`${path}: no such file or folder. Name your story, or start one with "haymaker init DIR".`, 2);
}

/** Reads a folder of Twee, one Twee file, or a published HTML file. */
export async function readStory(path: string): Promise<Story> {
  const warnings: Problem[] = [];
  const stats = statStory(path);
  if (stats.isFile() && isHtml(path)) {
    refuseIfOver(MAX_STORY_BYTES, stats.size, path);
    const html = decodeText(readFileSync(path), path, warnings);
    return { path, passages: await parsePublished(html, path), warnings, html };
  }

  const found = stats.isDirectory() ? listFiles(path) : [{ file: path, size: stats.size }];
  if (!found.some(({ file }) => isTwee(file))) {
    throw new CliError(`${path}: found no Twee. A story is a .twee file, or a folder that holds some.`, 2);
  }
  for (const { file } of found.filter(({ file }) => isUnsupported(file))) {
    warnings.push({ file, line: 1, message: 'this file is left out. If it holds passages, export them as Twee 3.' });
  }
  const sources = found.filter(({ file }) => isSource(file));
  for (const { file, size } of sources) refuseIfOver(MAX_FILE_BYTES, size, file);
  const total = sources.reduce((sum, { size }) => sum + size, 0);
  refuseIfOver(MAX_STORY_BYTES, total, path);
  return { path, passages: sources.flatMap(({ file }) => readSourceFile(file, warnings)), warnings };
}
