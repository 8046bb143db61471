import type { Command } from 'commander';
import type { HeadFlags } from './read-head';

/** What decides the page, besides the story's own files. */
export interface PageFlags extends HeadFlags {
  format?: string;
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
