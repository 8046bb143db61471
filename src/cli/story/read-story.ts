import { readdirSync, readFileSync, statSync, type Stats } from 'node:fs';
import { CliError } from '../cli-error';
import { decodeText } from './decode-text';
import { startWarnings } from './find-start';
import { MAX_FILE_BYTES, MAX_STORY_BYTES, refuseIfOver } from './limits';
import { listFiles } from './list-files';
import { parsePublished } from './parse-published';
import { isHtml, isMisnamed, isSource, isTwee, isUnsupported, readSourceFile } from './read-source-file';
import { formatProblem, type Problem, type Story } from './story';

export function statStory(path: string): Stats {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile() || stats?.isDirectory()) return stats;
  const fix = readdirSync('.').some(isTwee)
    ? 'For the Twee in this folder, give "." as the story.'
    : 'Name your story, or start one with "haymaker init DIR".';
  throw new CliError(`${path}: no such file or folder. ${fix}`, 2);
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
  for (const { file } of found.filter(({ file }) => isMisnamed(file))) {
    warnings.push({
      file,
      line: 1,
      message: 'this file is left out. Save it as plain text, with a name that ends in .twee.',
    });
  }
  if (!found.some(({ file }) => isTwee(file))) {
    const cause = `${path}: found no Twee. A story is a .twee file, or a folder that holds some.`;
    throw new CliError([cause, ...warnings.map(formatProblem)].join('\n'), 2);
  }
  for (const { file } of found.filter(({ file }) => isUnsupported(file))) {
    warnings.push({ file, line: 1, message: 'this file is left out. If it holds passages, export them as Twee 3.' });
  }
  const sources = found.filter(({ file }) => isSource(file));
  for (const { file, size } of sources) refuseIfOver(MAX_FILE_BYTES, size, file);
  const total = sources.reduce((sum, { size }) => sum + size, 0);
  refuseIfOver(MAX_STORY_BYTES, total, path);
  const passages = sources.flatMap(({ file }) => readSourceFile(file, warnings));
  return { path, passages, warnings: [...warnings, ...startWarnings(passages)] };
}
