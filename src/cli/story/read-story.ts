import { readdirSync, readFileSync, statSync, type Stats } from 'node:fs';
import { basename, resolve } from 'node:path';
import { isDelimited } from '../../tables/table-file';
import { decodeText } from '../../twee/decode-text';
import { withoutMedia } from '../../twee/page-to-run';
import { parsePublished } from '../../twee/parse-published';
import { formatProblem, type Problem, type Story } from '../../twee/story';
import { storyWarnings } from '../../twee/story-warnings';
import { wrongCall } from '../cli-error';
import { listFiles, MAX_FILE_BYTES, MAX_STORY_BYTES, refuseIfOver } from './list-files';
import { isHtml, isMisnamed, isSource, isTwee, isUnsupported, readSourceFile } from './read-source-file';
import { withTableFiles } from './read-table-files';

export function statStory(path: string): Stats {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile() || stats?.isDirectory()) return stats;
  const fix = readdirSync('.').some(isTwee)
    ? 'For the Twee in this folder, give "." as the story.'
    : 'Name your story, or start one with "haymaker init DIR".';
  throw wrongCall(`${path}: no such file or folder. ${fix}`);
}

/** Folders and files, read in the order given. */
export type Sources = string | readonly string[];

/** A file that is named twice, or lies in two of the folders, counts where it first comes. */
function filesIn(paths: readonly string[]): { file: string; size: number }[] {
  const seen = new Set<string>();
  return paths
    .flatMap((path) => {
      const stats = statStory(path);
      if (stats.isDirectory()) return listFiles(path);
      if (paths.length === 1 || isSource(path) || isDelimited(path)) return { file: path, size: stats.size };
      throw wrongCall(`${path}: this cannot be part of a story. Name Twee, scripts, styles, media, tables or folders.`);
    })
    .filter(({ file }) => !seen.has(resolve(file)) && seen.add(resolve(file)));
}

/** Reads folders and files of Twee, or one published HTML file. Without `media`, pictures and sounds are empty. */
export async function readStory(named: Sources, { media = true }: { media?: boolean } = {}): Promise<Story> {
  const paths = [named].flat();
  const [path] = paths;
  const warnings: Problem[] = [];
  const stats = statStory(path);
  if (paths.length === 1 && stats.isFile() && isHtml(path)) {
    refuseIfOver(MAX_STORY_BYTES, stats.size, path);
    const whole = decodeText(readFileSync(path), path);
    const html = media ? whole : withoutMedia(whole);
    return { path, passages: parsePublished(html, path).passages, warnings, html };
  }

  const found = filesIn(paths);
  const warnLeftOut = (isLeftOut: (file: string) => boolean, fix: string): void => {
    for (const { file } of found)
      if (isLeftOut(file)) warnings.push({ file, line: 1, message: `this file is left out. ${fix}` });
  };
  warnLeftOut(isMisnamed, 'Save it as plain text, with a name that ends in .twee.');
  if (!found.some(({ file }) => isTwee(file))) {
    const cause = `${paths.join(', ')}: found no Twee. A story is a .twee file, or a folder that holds some.`;
    throw wrongCall([cause, ...warnings.map(formatProblem)].join('\n'));
  }
  warnLeftOut(isUnsupported, 'If it holds passages, export them as Twee 3.');
  const sources = found.filter(({ file }) => isSource(file));
  for (const { file, size } of sources) refuseIfOver(MAX_FILE_BYTES, size, file);
  const total = sources.reduce((sum, { size }) => sum + size, 0);
  refuseIfOver(MAX_STORY_BYTES, total, path);
  const written = sources.flatMap(({ file }) => readSourceFile(file, warnings, media));
  const passages = withTableFiles(written, found, warnings);
  return { path, name: basename(resolve(path)), passages, warnings: [...warnings, ...storyWarnings(written)] };
}
