import { findStart } from './find-start';
import { escapeScript, escapeStyle, scriptEnd } from './html';
import { layOutMap } from './lay-out-map';
import { findPack, withoutPack } from './pack-markers';
import { findDuplicates, isCode, isHeading, isPrivate, refuseProblems, type Passage, type Story } from './story';
import { freshIfid, readStoryData, type StoryData } from './story-data';
import { compareVersions, type StoryFormat } from './sugarcube-format';

const FIRST_MINOR_WITH_INIT_TAG = 36;

const knowsInitTag = (version: string): boolean => compareVersions(version, `2.${FIRST_MINOR_WITH_INIT_TAG}`) >= 0;

/**
 * For a story written for a SugarCube that knows the tag `init`, and built with one that does not: StoryInit runs those
 * passages first. It asks for the version as it runs, since Twine may import the page into a newer SugarCube.
 */
function withInitTagRun(passages: Passage[], wanted: string, used: string): Passage[] {
  const shown = passages.filter((passage) => !isPrivate(passage) && !isCode(passage));
  const early = shown.filter(({ name, tags }) => tags.includes('init') && name !== 'StoryInit');
  if (!early.length || !knowsInitTag(wanted) || knowsInitTag(used)) return passages;
  const includes = early.map(({ name }) => `<<include ${JSON.stringify(name)}>>`).join('');
  const text = `<<if version.minor lt ${FIRST_MINOR_WITH_INIT_TAG}>>${includes}<</if>>`;
  const init = shown.find(({ name }) => name === 'StoryInit');
  if (!init) return [...passages, { ...early[0], name: 'StoryInit', tags: [], layout: undefined, text }];
  return passages.map((passage) => (passage === init ? { ...init, text: text + init.text } : passage));
}

/** The semicolon stops a script that ends without one from running into the next. */
const SEAM = '\n;\n';

/** A pack that is already first is replaced where it stands, so that a page built from a page does not grow. */
function withPackFirst(scripts: string[], pack: string): string[] {
  const [first = '', ...others] = scripts;
  const pasted = findPack(first);
  if (!pasted || first.slice(0, pasted.start).trim()) return [pack, ...scripts.map(withoutPack)];
  const replaced = first.slice(0, pasted.start) + pack.trimEnd() + withoutPack(first.slice(pasted.end));
  return [replaced, ...others.map(withoutPack)];
}

/** A story's scripts as the code of one `<script>` element. It is escaped only if it would break the page. */
function joinScripts(scripts: string[], pack: string | undefined): string {
  const code = (pack === undefined ? scripts : withPackFirst(scripts, pack)).join(SEAM);
  return scriptEnd(`${code}</script>`, 0) === code.length ? code : escapeScript(code);
}

/** A checked story, ready for either compiler. */
export interface Assembly extends Pick<StoryData, 'options' | 'tags' | 'tagColors' | 'zoom'> {
  title: string;
  ifid: string;
  start: string;
  script: string;
  style: string;
  /** Those that go into the page as passages. */
  passages: Passage[];
}

export interface AssembleOptions {
  /** The pack's text. It goes first in the script, in place of any copy that the story holds. */
  pack?: string;
  /** SugarCube's test mode. */
  test?: boolean;
  /** The SugarCube that the page will have. */
  format?: StoryFormat;
  /** Passages tagged `Twine.private` go into the page too, as they do when Twine publishes it. */
  keepPrivate?: boolean;
  /** Makes the IFID of a story that has none. */
  ifidFor?: (title: string) => string;
}

export function assemble(
  story: Story,
  { pack, test, format, keepPrivate, ifidFor = freshIfid }: AssembleOptions,
): Assembly {
  refuseProblems(findDuplicates(story.passages));
  const { title, ifid = ifidFor(title), start: named, formatVersion = '', options, ...forTwine } = readStoryData(story);

  const all = format ? withInitTagRun(story.passages, formatVersion, format.version) : story.passages;
  const passages = all.filter(
    (passage) => !isHeading(passage) && (isPrivate(passage) ? keepPrivate : !isCode(passage)),
  );
  const start = findStart(
    story,
    passages.filter((passage) => !isPrivate(passage)),
    named,
  );

  const code = all.filter((passage) => isCode(passage) && !isPrivate(passage));
  const scripts = code.filter(({ tags }) => tags.includes('script')).map(({ text }) => text);
  const styles = code.filter(({ tags }) => !tags.includes('script')).map(({ text }) => text);
  return {
    ...forTwine,
    title,
    ifid,
    start,
    options: test ? [...new Set([...options, 'debug'])] : options,
    script: joinScripts(scripts, pack),
    style: escapeStyle(styles.join('\n')),
    passages: layOutMap(passages, start),
  };
}
