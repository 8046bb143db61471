import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Command } from 'commander';
import { decodeText } from '../../twee/decode-text';
import { escapeScript, escapeStyle } from '../../twee/html';
import { wrongCall } from '../cli-error';
import { listFiles, MAX_FILE_BYTES, refuseIfOver } from './list-files';
import { isModule, readSourceFile } from './read-source-file';

/** What decides the page, besides the story's own files. */
export interface PageFlags {
  format?: string;
  head?: string;
  module?: string[];
}

export const repeated =
  <T>(read: (text: string) => T) =>
  (text: string, earlier: T[] = []): T[] => [...earlier, read(text)];

/** Every command that builds or runs a story takes these. */
export const withPageFlags = (command: Command): Command =>
  command
    .option('--format <path>', 'a SugarCube format.js')
    .option('--head <file>', "add this file's markup to the page's head")
    .option(
      '-m, --module <path>',
      "add scripts, styles or fonts to the page's head; may be repeated",
      repeated(String),
    );

function filesOf(flag: string, path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw wrongCall(`${flag} ${path}: no such file or folder.`);
  const files = stats.isDirectory() && flag === '--module' ? listFiles(path) : [{ file: path, size: stats.size }];
  for (const { file, size } of files) refuseIfOver(MAX_FILE_BYTES, size, file);
  return files.map(({ file }) => file);
}

function moduleElement(file: string): string {
  const [{ tags, text }] = readSourceFile(file, []);
  const id = basename(file)
    .split('.')[0]
    .replace(/[^\p{L}\p{N}_]+/gu, '-');
  return tags.includes('script')
    ? `<script id="script-module-${id}" type="text/javascript">${escapeScript(text.trim())}</script>`
    : `<style id="style-module-${id}" type="text/css">${escapeStyle(text.trim())}</style>`;
}

function modulesIn(path: string): string[] {
  const files = filesOf('--module', path).filter(isModule);
  if (!files.length) throw wrongCall(`--module ${path}: found no script, stylesheet or font.`);
  return files;
}

/** The markup that `--module` and `--head` add to the page's head, in Tweego's order. */
export function readHead({ head, module = [] }: PageFlags): string {
  const own = head === undefined ? [] : filesOf('--head', head).map((file) => decodeText(readFileSync(file), file));
  return [...[...new Set(module.flatMap(modulesIn))].map(moduleElement), ...own.map((text) => text.trim())].join('\n');
}
