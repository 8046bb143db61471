import { CliError } from '../cli-error';
import { escapeScript, escapeStyle } from './escape';
import { findDuplicates, isCode } from './find-duplicates';
import { withoutPack } from './pack-markers';
import { errorAt, formatProblem, type Passage, type Story } from './story';
import { ifidFor, readStoryData } from './story-data';

/** A checked story, ready for either compiler. */
export interface Assembly {
  title: string;
  ifid: string;
  start: string;
  test: boolean;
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
}

const SPECIAL_NAME =
  /^(Story(Author|Banner|Caption|Data|DisplayTitle|Init|Interface|Menu|Settings|Share|Subtitle|Title)|Passage(Done|Footer|Header|Ready))$/;
const SPECIAL_TAG = /^(script|stylesheet|widget|init|flavou?r|Twine\..*)$/i;

/** A passage that a reader could be shown. */
export const isOrdinary = ({ name, tags }: Passage): boolean =>
  !SPECIAL_NAME.test(name) && !tags.some((tag) => SPECIAL_TAG.test(tag));

function requireStart(story: Story, passages: Passage[], start: string): void {
  if (passages.some(({ name }) => name === start)) return;
  const likely = passages.find(({ name }) => name.toLowerCase() === start.toLowerCase()) ?? passages.find(isOrdinary);
  const other = likely ? `, or put "start": ${JSON.stringify(likely.name)} in StoryData` : '';
  const message = `the story starts at "${start}", but no passage has that name. Add one${other}.`;
  const data = story.passages.find(({ name }) => name === 'StoryData');
  throw data ? errorAt(data, message) : new CliError(`${story.path}: ${message}`);
}

export function assemble(story: Story, { pack, test = false }: AssembleOptions): Assembly {
  const included = story.passages.filter(({ tags }) => !tags.includes('Twine.private'));
  const duplicates = findDuplicates(included);
  if (duplicates.length > 0) throw new CliError(duplicates.map(formatProblem).join('\n'));

  const { title, ifid = ifidFor(title), start = 'Start', debug } = readStoryData(story);
  const passages = included.filter((passage) => !isCode(passage) && !/^Story(Data|Title|Settings)$/.test(passage.name));
  requireStart(story, passages, start);

  const code = included.filter(isCode);
  const scripts = code.filter(({ tags }) => tags.includes('script')).map(({ text }) => text);
  const styles = code.filter(({ tags }) => !tags.includes('script')).map(({ text }) => text);
  // The semicolon stops a script that ends without one from running into the next.
  const script = escapeScript((pack === undefined ? scripts : [pack, ...scripts.map(withoutPack)]).join('\n;\n'));
  return { title, ifid, start, test: test || debug, script, style: escapeStyle(styles.join('\n')), passages };
}
