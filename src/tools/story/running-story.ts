import type { Circumstances } from '../../flavor/circumstances';
import { blankOut } from '../../flavor/markup';
import { isFlavorTag } from '../../flavor/tags';
import type { Moment } from '../../kernel/beat';
import { Mistake } from '../../kernel/mistake';
import type { App } from '../../play/app';
import type { Call } from '../../play/call';
import { withoutPack } from '../../twee/pack-markers';
import { isCode, type Passage } from '../../twee/story';

/** A story that has reached its first passage, and its source. */
export interface RunningStory {
  tools: InspectionTools;
  app: App;
  /** The passages that SugarCube may read as markup. */
  passages: Passage[];
  flavor: Passage[];
  scripts: Passage[];
  /** All of the author's markup and scripts, without comments. */
  source: string;
}

/** The window of a page, or of a frame, in which a story runs. */
export interface StoryWindow {
  SugarCube?: {
    setup: { haymaker?: { tools?: InspectionTools } };
    Engine: { play(passage: string): void };
  };
}

const isMarkup = ({ name, tags }: Passage): boolean =>
  !/^Story(Data|Settings|Interface)$/.test(name) && !tags.some((tag) => /^(Twine\..*|annotation)$/.test(tag));

export function runningStory(tools: InspectionTools, all: Passage[] = tools.passagesInPage()): RunningStory {
  const passages = all.filter((passage) => isMarkup(passage) && !isCode(passage));
  const scripts = all.filter(({ tags }) => tags.includes('script'));
  return {
    tools,
    app: tools.app,
    passages,
    flavor: passages.filter(({ tags }) => tags.some(isFlavorTag)),
    scripts,
    source: [
      ...scripts.map(({ text }) => withoutPack(text)),
      ...passages.map(({ text }) => blankOut(text, ({ comment }) => comment)),
    ].join('\n'),
  };
}

/** The story that runs in a window. Give the passages that it was built from, to have their files and lines. */
export function storyIn(window: StoryWindow, passages?: Passage[]): RunningStory {
  const tools = window.SugarCube?.setup.haymaker?.tools;
  if (!tools) throw new Mistake('Haymaker did not start in this story.');
  return runningStory(tools, passages);
}

/** The story with the definitions of its start, and no save. Whatever is defined in it stays there. */
export function scratchCopy(story: RunningStory): RunningStory {
  const { app } = story;
  const saved = {};
  const host = { ...app.host, currentVisit: () => null, variables: () => saved };
  // Both now hold these tables, so whichever defines something must copy first.
  for (const [kind, base] of Object.entries(app.defined))
    if (app.merged[kind]?.base !== base) app.merged[kind] = { base, changes: {}, all: base };
  const copies = {
    catalog: { ...app.catalog },
    defined: { ...app.defined },
    merged: { ...app.merged },
    flavor: { ...app.flavor },
    // Only a new ruleset adds to them, and the tools read none of those, so all copies of a copy share one table.
    words: app.words === story.tools.app.words ? { ...app.words } : app.words,
    stockWords: app.words === story.tools.app.words ? { ...app.stockWords } : app.stockWords,
  };
  return { ...story, app: { ...app, ...copies, host } };
}

/** `setup.haymaker.tools`: what only code inside the story can reach. Not for authors. */
export interface InspectionTools {
  app: App;
  /** Reads and checks the arguments of one of the pack's macros. */
  readCall(app: App, macro: string, raw: string): Call;
  /** The short name of the pack's macro that answers to this name. The story may have its own `<<fight>>`. */
  ourMacro(typed: string): string | undefined;
  hasMacro(name: string): boolean;
  hasPassage(name: string): boolean;
  isPageRightToLeft(): boolean;
  /** Runs `work`, and puts the story's variables back as they were. */
  undoing<Result>(work: () => Result): Result;
  /** Renders flavor, and undoes what that did to the variables. */
  tryLine(markup: string, moment: Moment, circumstances: Circumstances): HTMLElement;
  /** The passages and scripts that the page holds. Each is its own file, with its text from line 1. */
  passagesInPage(): Passage[];
}

/** What is left once macros, tags, comments and verbatim text are blanked out. */
export const proseOf = (markup: string): string => blankOut(markup, ({ gap }) => !gap);
