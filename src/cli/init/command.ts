import { lstatSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { capitalise } from '../../kernel/words';
import { CliError } from '../cli-error';
import { listFiles } from '../story/list-files';
import { isTwee } from '../story/read-source-file';
import { freshIfid } from '../../twee/story-data';
import { STARTERS, starterStory } from './starter-story';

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

function init(dir: string, { rules }: { rules: keyof typeof STARTERS }): void {
  const folder = join(dir, 'story');
  const texts = starterStory(STARTERS[rules], titleFor(dir), freshIfid());
  const files = new Map(Object.entries(texts).map(([name, text]) => [join(folder, name), text]));
  const obstacle = fileInTheWay(folder, [...files.keys()]);
  if (obstacle) throw new CliError(`${obstacle} already exists, so nothing was written. Name another folder.`, 2);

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
    .addOption(new Option('--rules <rules>', 'the kind of story').choices(Object.keys(STARTERS)).default('brawl'))
    .action(init);
}
