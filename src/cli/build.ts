import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Option, type Command } from 'commander';
import type { Kit } from '../packing/link';
import { packFor } from '../packing/pick-modules';
import { assemble } from '../twee/assemble';
import { compileWithExtwee } from '../twee/compile-with-extwee';
import { withHead } from '../twee/html';
import { formatWarning, type Story } from '../twee/story';
import { asIfid, freshIfid, readStoryData } from '../twee/story-data';
import { compareVersions, type StoryFormat } from '../twee/sugarcube-format';
import { wrongCall } from './cli-error';
import { loadKit } from './load-pack';
import { formatFor, readFormat } from './story/find-format';
import { readHead, withPageFlags, type PageFlags } from './story/page-flags';
import { isHtml } from './story/read-source-file';
import { readStory, type Sources } from './story/read-story';
import { compileWithTweego, findTweego } from './tweego';
import { writeAtomically } from './write-atomically';

/** An IFID that depends only on the title, so that every build of a story that has none agrees. */
export const deriveIfid = (title: string): string => asIfid(createHash('sha1').update(title).digest('hex'));

export interface BuildOptions extends PageFlags {
  output: string;
  compiler?: 'tweego' | 'extwee';
  test?: boolean;
}

export interface Built {
  html: string;
  /** Lines for the terminal. */
  warnings: string[];
  summary: string[];
}

/** The faults of a call that no edit to the story can fix. */
export function refuseWrongCall(sources: Sources, { output, compiler, format, head }: BuildOptions): void {
  const built = [sources].flat().find((path) => isHtml(path) && statSync(path, { throwIfNoEntry: false })?.isFile());
  if (built) {
    throw wrongCall(`${built}: this story is already built. To rebuild it, export it from Twine as Twee.`);
  }
  // This also keeps a slip from replacing a source file.
  if (!isHtml(output)) throw wrongCall(`${output}: the output's name must end in .html.`);
  if (head && resolve(head) === resolve(output))
    throw wrongCall(`${output}: --head reads this file. Write to another.`);
  if (compiler === 'tweego' && !findTweego()) {
    throw wrongCall('Tweego was not found. Put it on PATH, name it in TWEEGO, or use --compiler extwee.');
  }
  if (format !== undefined) readFormat(format);
}

function warningsFor(story: Story, format: StoryFormat, options: BuildOptions): string[] {
  const { ifid, formatVersion = '' } = readStoryData(story);
  const named = [options.output, options.head ?? []].flat().map((file) => resolve(file));
  const warnings = story.warnings.filter(({ file }) => !named.includes(resolve(file))).map(formatWarning);
  if (!ifid) {
    warnings.push(
      `Warning: the story has no IFID of its own. Before you publish, put "ifid": "${freshIfid()}" in StoryData.`,
    );
  }
  if (!options.format && compareVersions(format.version, formatVersion) < 0) {
    warnings.push(
      `Warning: StoryData asks for SugarCube ${formatVersion}, which was not found. Name its format.js with --format.`,
    );
  }
  return warnings;
}

/** Builds a story with the pack, and writes it to `options.output`. */
export async function buildStory(sources: Sources, kit: Kit | string, options: BuildOptions): Promise<Built> {
  refuseWrongCall(sources, options);
  const story = await readStory(sources);
  const tweego = findTweego();
  const format = formatFor(story, options.format);
  const head = readHead(options);
  const { test } = options;
  const pack =
    typeof kit === 'string' ? kit : packFor(kit, story, { test, hasOtherScripts: /<script/i.test(head ?? '') });
  const assembly = assemble(story, { pack, format, test, ifidFor: deriveIfid });

  const useTweego = tweego && options.compiler !== 'extwee';
  const page = useTweego ? await compileWithTweego(assembly, format, tweego) : compileWithExtwee(assembly, format);
  const html = withHead(page, head);
  writeAtomically(options.output, html);

  const tools = `${useTweego ? 'Tweego' : 'Extwee'} and SugarCube ${format.version}`;
  const summary = [
    ...(tweego || options.compiler ? [] : ['Tweego is not installed, so Extwee compiles the story.']),
    `Built with ${tools}${assembly.options.includes('debug') ? ', in test mode' : ''}: ${resolve(options.output)}`,
  ];
  return { html, warnings: warningsFor(story, format, options), summary };
}

export function printBuilt({ warnings, summary }: Built): void {
  for (const line of warnings) console.warn(line);
  for (const line of summary) console.log(line);
}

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
      printBuilt(await buildStory(paths, await loadKit(), options)),
    );
}
