import { lstatSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { capitalise } from '../kernel/words';
import { decodeText } from '../twee/decode-text';
import { freshIfid } from '../twee/story-data';
import { headingPassages, writeTwee } from '../twee/write-twee';
import { wrongCall } from './cli-error';
import { fromSource } from './load-pack';
import { listFiles } from './story/list-files';
import { isTwee } from './story/read-source-file';

/** Each has a folder in `starters`. */
const STARTER_RULES = ['battle', 'gamebook', 'brawl'];

const FLAVOR_NOTE = `This starter prose is model-written. Replace it with your own.

A passage tagged "flavor" gives the fight its words, and its other tags say when.
Each paragraph is one variant. "haymaker check" lists the moments that still need some.
`;

const readStarter = (name: string): string =>
  decodeText(readFileSync(new URL(`${fromSource ? '../..' : '..'}/starters/${name}`, import.meta.url)), name);

/** The files of a new story, by name. */
export function starterStory(rules: string, title: string): Record<string, string> {
  const data = { ifid: freshIfid(), format: 'SugarCube', 'format-version': '2.30.0', start: 'Start' };
  return {
    'story.twee': `${writeTwee(headingPassages(title, data))}\n${readStarter(`${rules}/story.twee`)}`,
    'flavor.twee': `${FLAVOR_NOTE}\n${readStarter(`${rules}/flavor.twee`)}`,
    'style.css': readStarter('style.css'),
  };
}

/** "river-crossing" gives "River Crossing". SugarCube reads a title as markup, so only words are kept. */
function titleFor(dir: string): string {
  const words = basename(resolve(dir)).match(/[\p{L}\p{M}\p{N}]+(?:['’]\p{L}+)?/gu) ?? ['My', 'Story'];
  return words.map(capitalise).join(' ');
}

/** A file that would be replaced, or Twee whose passages would clash with the new ones. */
function fileInTheWay(folder: string, files: string[]): string | undefined {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return undefined;
  const taken = files.find((file) => lstatSync(file, { throwIfNoEntry: false }));
  return taken ?? listFiles(folder).find(({ file }) => isTwee(file))?.file;
}

function init(dir: string, { rules }: { rules: string }): void {
  const folder = join(dir, 'story');
  const texts = starterStory(rules, titleFor(dir));
  const files = new Map(Object.entries(texts).map(([name, text]) => [join(folder, name), text]));
  const obstacle = fileInTheWay(folder, [...files.keys()]);
  if (obstacle) throw wrongCall(`${obstacle} already exists, so nothing was written. Name another folder.`);

  mkdirSync(folder, { recursive: true });
  for (const [file, text] of files) {
    writeFileSync(file, text, { flag: 'wx' });
    console.log(`Wrote ${file}`);
  }
  // Whoever needed npx for this command has no `haymaker` on PATH.
  const run = process.env.npm_command === 'exec' ? 'npx haymaker' : 'haymaker';
  console.log(`\nIn ${resolve(dir)}, run "${run} dev" to play as you write, or "${run} build" for one HTML file.`);
}

export function register(program: Command): void {
  program
    .command('init')
    .description('start a small story that builds at once')
    .argument('<dir>', 'the project folder; the story goes in its "story" folder')
    .addOption(new Option('--rules <rules>', 'the kind of story').choices(STARTER_RULES).default('brawl'))
    .action(init);
}
