import { join } from 'node:path';
import { Option, type Command } from 'commander';
import { loadPack } from '../load-pack';
import { withPageFlags } from '../story/story-flags';
import { buildStory, printBuilt, type BuildOptions } from './build-story';

/** What `build` and `dev` both take. */
export const withBuildOptions = (command: Command): Command =>
  withPageFlags(command)
    .argument('[story...]', 'folders of Twee, or single files', ['story'])
    .option('-o, --output <file>', 'the HTML file to write', join('dist', 'index.html'))
    .addOption(new Option('--compiler <name>', 'Tweego by default, where installed').choices(['tweego', 'extwee']))
    .option('--test', "turn on SugarCube's test mode");

export function register(program: Command): void {
  withBuildOptions(program.command('build'))
    .description('build a story and the pack into one HTML file')
    .action(async (paths: string[], options: BuildOptions) =>
      printBuilt(await buildStory(paths, await loadPack(), options)),
    );
}
