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

/** Something wrong at a place in the source. */
export interface Problem extends Place {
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

export const formatProblem = ({ file, line, message }: LooseProblem): string =>
  `${file}${line === undefined ? '' : `:${line}`}: ${message}`;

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
