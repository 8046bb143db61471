export interface Place {
  /** The path as the user would type it. */
  file: string;
  /** Counted from 1. */
  line: number;
}

/** Scripts, styles and media are passages too, tagged as Tweego tags them. `line` is that of the header. */
export interface Passage extends Place {
  name: string;
  tags: string[];
  text: string;
  /** The line on which `text` starts. */
  textLine: number;
  /** For a passage made from a table: the line of the file that each of its own came from. */
  lines?: number[];
  /** Where the passage sits on Twine's map. */
  layout?: { position?: string; size?: string };
  /** It goes into the page as it is, though its name or tags mean more in Twee. In Twine they mean nothing. */
  isPlain?: boolean;
}

/** The passages that describe a story, and do not go into its page. */
export const HEADINGS = ['StoryTitle', 'StoryData'];

export const isHeading = ({ name, isPlain }: Pick<Passage, 'name' | 'isPlain'>): boolean =>
  !isPlain && HEADINGS.includes(name);

export const findHeading = (passages: Passage[], name: string): Passage | undefined =>
  passages.find((passage) => passage.name === name && isHeading(passage));

/** A place in a table. The column is its option, or its letter. Some problems are with a whole row. */
export interface Cell {
  row: number;
  column?: string;
}

/** Something wrong at a place in the source. */
export interface Problem extends Place {
  cell?: Cell;
  message: string;
}

export interface Story {
  /** What was read: a folder, a Twee file or an HTML file. Of several, the first. */
  path: string;
  /** The title where there is no StoryTitle. */
  name?: string;
  /** In source order, with any duplicates. */
  passages: Passage[];
  /** Worth a mention, but no reason to stop. */
  warnings: Problem[];
  /** The whole page, where the story was read from a published HTML file. */
  html?: string;
}

/** Some problems are with a whole file, and have no line. */
type LooseProblem = Omit<Problem, 'line'> & { line?: number };

export const formatCell = ({ row, column }: Cell): string => `row ${row}${column ? `, column ${column}` : ''}`;

export function formatProblem({ file, line, cell, message }: LooseProblem): string {
  const place = `${file}${line === undefined ? '' : `:${line}`}`;
  // The author of a table wrote no macro.
  return cell ? `${place}: ${formatCell(cell)}: ${message.replace(/<<haymaker-\w+>>: /, '')}` : `${place}: ${message}`;
}

/** A story that cannot be read or built. */
export class StoryError extends Error {
  override name = 'StoryError';

  constructor(readonly problems: LooseProblem[]) {
    super(problems.map(formatProblem).join('\n'));
  }
}

export const formatWarning = (problem: Problem): string =>
  formatProblem({ ...problem, message: `warning: ${problem.message}` });

/** Stops with all of these, if there are any. */
export function refuseProblems(problems: Problem[]): void {
  if (problems.length) throw new StoryError(problems);
}

export const errorAt = ({ file, line }: Place, message: string): StoryError =>
  new StoryError([{ file, line, message }]);

const SPECIAL_NAME =
  /^(Story(Author|Banner|Caption|Data|DisplayTitle|Includes|Init|Interface|Menu|Settings|Share|Subtitle|Title)|Passage(Done|Footer|Header|Ready))$/;
/** It holds the macros of a table, whose file it is named after. */
const TABLE_NAME = /\.[ct]sv( \d+)?$/i;
const SPECIAL_TAG = /^(script|stylesheet|widget|init|flavou?r|Twine\..*)$/i;

/** A passage that a reader could be shown. */
export const isOrdinary = ({ name, tags }: Pick<Passage, 'name' | 'tags'>): boolean =>
  !SPECIAL_NAME.test(name) && !TABLE_NAME.test(name) && !tags.some((tag) => SPECIAL_TAG.test(tag));

import { editDistance } from '../kernel/unknown-name';

/** Whether SugarCube itself runs it before the story begins. */
export const isInit = ({ name, tags }: Passage): boolean => name === 'StoryInit' || tags.includes('init');

/** "Storyinit" and "Story Init" are ordinary passages to SugarCube. */
export const isSlipForInit = (name: string): boolean => name !== 'StoryInit' && editDistance(name, 'StoryInit') <= 1;

export const RENAME_TO_INIT = 'does not run as the story starts. Name it StoryInit, spelt just so.';

/** Scripts and styles are joined and lose their names, so two folders may each hold a `main.js`. */
export const isCode = ({ tags, isPlain }: Pick<Passage, 'tags' | 'isPlain'>): boolean =>
  !isPlain && (tags.includes('script') || tags.includes('stylesheet'));

/** An author's notes, which SugarCube does not load. */
export const isPrivate = ({ tags }: Passage): boolean => tags.includes('Twine.private');

/** One problem for each passage whose name an earlier one has. */
export function findDuplicates(passages: Passage[]): Problem[] {
  const firsts = new Map<string, Passage>();
  return passages.flatMap((passage) => {
    if (isCode(passage) || isPrivate(passage)) return [];
    const { name, file, line } = passage;
    const key = `${isHeading(passage)} ${name}`;
    const first = firsts.get(key);
    if (first) {
      const place = first.file === file ? `line ${first.line}` : `${first.file}:${first.line}`;
      const fix = name === 'StoryInit' ? 'Move these lines to the end of that one.' : 'Rename one of them.';
      const message = `there is already a passage named "${name}", at ${place}. ${fix}`;
      return [{ file, line, message }];
    }
    firsts.set(key, passage);
    return [];
  });
}
