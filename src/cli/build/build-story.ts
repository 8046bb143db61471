import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { CliError } from '../cli-error';
import { assemble } from '../story/assemble';
import { compileWithExtwee } from '../story/compile-with-extwee';
import { isHtml } from '../story/read-source-file';
import { readStory } from '../story/read-story';
import { formatWarning, type Story } from '../story/story';
import { freshIfid, readStoryData } from '../story/story-data';
import { compareVersions, readFormat, type StoryFormat } from '../story/story-format';
import { compileWithTweego } from './compile-with-tweego';
import { findFormat } from './find-format';
import { findTweego } from './find-tweego';
import { writeAtomically } from './write-atomically';

export interface BuildOptions {
  output: string;
  format?: string;
  compiler?: 'tweego' | 'extwee';
  test?: boolean;
}

export interface Built {
  html: string;
  /** Lines for the terminal. */
  warnings: string[];
  summary: string[];
}

/** The faults of a call that no edit to the story can mend. */
export function refuseWrongCall(path: string, { output, compiler, format }: BuildOptions): void {
  if (isHtml(path) && statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw new CliError(`${path}: this story is already built. To rebuild it, export it from Twine as Twee.`, 2);
  }
  // This also keeps a slip from replacing a source file.
  if (!isHtml(output)) throw new CliError(`${output}: the output's name must end in .html.`, 2);
  if (compiler === 'tweego' && !findTweego()) {
    throw new CliError('Tweego was not found. Put it on PATH, name it in TWEEGO, or use --compiler extwee.', 2);
  }
  if (format !== undefined) readFormat(format);
}

function warningsFor(story: Story, format: StoryFormat, options: BuildOptions): string[] {
  const { ifid, formatVersion = '' } = readStoryData(story);
  const warnings = story.warnings.filter(({ file }) => resolve(file) !== resolve(options.output)).map(formatWarning);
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
export async function buildStory(path: string, pack: string, options: BuildOptions): Promise<Built> {
  refuseWrongCall(path, options);
  const story = await readStory(path);
  const assembly = assemble(story, { pack, test: options.test });
  const tweego = findTweego();
  const format = options.format ? readFormat(options.format) : findFormat(tweego, readStoryData(story).formatVersion);

  const useTweego = tweego && options.compiler !== 'extwee';
  const html = useTweego ? await compileWithTweego(assembly, format, tweego) : compileWithExtwee(assembly, format);
  writeAtomically(options.output, html);

  const tools = `${useTweego ? 'Tweego' : 'Extwee'} and SugarCube ${format.version}`;
  const summary = [
    ...(tweego || options.compiler ? [] : ['Tweego is not installed, so Extwee compiles the story.']),
    `Built with ${tools}${assembly.test ? ', in test mode' : ''}: ${resolve(options.output)}`,
  ];
  return { html, warnings: warningsFor(story, format, options), summary };
}

export function printBuilt({ warnings, summary }: Built): void {
  for (const line of warnings) console.warn(line);
  for (const line of summary) console.log(line);
}
