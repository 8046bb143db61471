import { loadKit } from '../../src/cli/load-pack';
import { embeddedFormat, readFormat } from '../../src/cli/story/find-format';
import { readStory } from '../../src/cli/story/read-story';
import { linkPack, type Kit, type ModuleSummary } from '../../src/packing/link';
import { packFor } from '../../src/packing/pick-modules';
import { parseTwee } from '../../src/twee/parse-twee';
import { isOrdinary, type Story } from '../../src/twee/story';
import { compileStory } from './compile-story';

export interface BuildOptions {
  /** Story JavaScript, after the pack. */
  script?: string;
  /** Story JavaScript, before the pack. */
  scriptBefore?: string;
  /** SugarCube's test mode. */
  test?: boolean;
  /** The whole pack unless given. `picked` is what `haymaker build` would take, and `false` leaves the pack out. */
  pack?: false | 'picked' | 'battles' | 'duels' | ((module: ModuleSummary) => boolean);
}

/** SUGARCUBE_FORMAT names another format.js for the whole suite. */
export const format = process.env.SUGARCUBE_FORMAT ? readFormat(process.env.SUGARCUBE_FORMAT) : embeddedFormat();

const kitOrError: Kit | string | Error = await loadKit().catch((error) => error);

/** If the kit does not build, only the tests that need it fail. */
export function kit(): Kit {
  if (typeof kitOrError === 'string') throw new Error('HAYMAKER_PACK names a finished pack, which has no modules.');
  if (kitOrError instanceof Error) throw kitOrError;
  return kitOrError;
}

/** The text of the pack under test. */
export const packText = (): string => (typeof kitOrError === 'string' ? kitOrError : linkPack(kit()));

function packOf({ pack, test }: BuildOptions, story: Story): string {
  if (!pack) return pack === false ? '' : packText();
  if (pack === 'picked') return packFor(kit(), story, { test });
  return linkPack(kit(), typeof pack === 'string' ? ({ pastedIn }) => pastedIn.includes(pack) : pack);
}

/** Twee as a page. Play starts at `Start`, or else at the first ordinary passage. */
export function buildTwee(twee: string, { script, scriptBefore, test, pack }: BuildOptions = {}): string {
  const file = 'story.twee';
  const passages = parseTwee(twee, file);
  const named = (wanted: string) => passages.find(({ name }) => name === wanted);
  const add = (name: string, text: string) => passages.push({ name, tags: [], text, file, line: 0, textLine: 0 });

  if (!named('Start') && !passages.some(isOrdinary)) add('Start', '');
  const start = (named('Start') ?? passages.find(isOrdinary))!.name;
  if (!named('StoryTitle')) add('StoryTitle', 'Test Story');
  if (!named('StoryData')) add('StoryData', JSON.stringify({ start }));

  // Joined as an author would paste them, with nothing but a line break between.
  const pasted = [scriptBefore, packOf({ pack, test }, { path: file, passages, warnings: [] }), script]
    .filter(Boolean)
    .join('\n');
  passages.unshift({ name: 'Story JavaScript', tags: ['script'], text: pasted, file, line: 0, textLine: 0 });
  return compileStory({ path: file, passages, warnings: [] }, { format, test });
}

const folders = new Map<string, Promise<string>>();

/** A story folder or Twee file as a page, built once for each test file. */
export function buildFolder(path: string, { test = false } = {}): Promise<string> {
  const key = `${test} ${path}`;
  if (!folders.has(key)) {
    folders.set(
      key,
      readStory(path).then((story) => compileStory(story, { format, test, pack: packText() })),
    );
  }
  return folders.get(key)!;
}
