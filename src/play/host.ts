import type { Circumstances } from '../flavor/circumstances';
import type { Passage } from '../flavor/variants';
import type { Moment } from '../kernel/beat';
import type { Words } from '../kernel/words';
import type { Line } from './saving/format';

export type Variables = Record<string, unknown>;

/** A reload starts the story up again, and what it defines may then come out otherwise. */
export interface StartUp {
  /** How often it has drawn on chance. */
  draws(): number;
  /** Whether it has since this was last asked. */
  hasRolled(): boolean;
  /** Where a temporary variable, or a part of `setup`, may have been set. */
  code(): string;
}

/** All that a fight needs of the story around it. `src/sugarcube` is one; a test may bring its own. */
export interface Host {
  /** Navigation replaces this object, so never hold it. */
  variables(): Variables;
  /** The variables as they were before this passage ran. Never change them. */
  arrivalVariables(): Variables;
  /** Gives the variables these values, and unsets any other. */
  setVariables(values: Variables): void;
  evaluate(code: string): unknown;
  /** A story variable such as `$hero.bag`, much faster than by `evaluate`. Undefined if it is null, or cannot be reached. */
  variable(name: string): unknown;
  /** False if it could not be set. */
  setVariable(name: string, value: unknown): boolean;
  /** Call it after a change to `$haymaker`, so that a reload and the autosave come to have it. */
  noteChange(): void;
  /** Runs an act of the story's, unless its passage is only being drawn again and it has counted already. */
  once(act: () => void): void;
  announce(event: string, detail: object): void;
  /** Plain data that outlasts every save and every tab. */
  preferences: { read(): unknown; write(value: unknown): void };

  /** Stands for this visit to this passage, and is only to be compared. Null while the story starts up. */
  currentVisit(): object | null;
  /** Whether the reader has played on this visit before: they came by a reload, a load or Back, and not by a link. */
  isRevisit(): boolean;
  passageName(): string;
  /** False for what a link, a timer or a dialog runs, after the passage was shown. */
  isDrawing(): boolean;
  /** Runs `task` once the passage that is being drawn has been shown, or at once if none is. */
  afterPassage(task: () => void): void;
  /** The passage that the reader came from. */
  previousPassage(): string | undefined;
  goTo(passage: string): void;
  /** Runs all that one of the passage's own links does. If that leads on, Back undoes the whole of it. */
  asLink(work: () => void): void;
  freshSeed(): string;
  startUp: StartUp;
  /** How many times this passage has asked before. */
  countOnPage(name: string): number;
  /** Redraws each `<<fightercard>>`; and the story's own sidebar, if a variable has changed. */
  redrawSidebarAndCards(variablesChanged: boolean): void;
  showInDialog(title: string, content: Node): void;
  /** What following a link does to the Forward button. */
  forgetFuture(): void;

  /** The ordinary passages, with their raw text. */
  passages(): Passage[];
  /** Part of a passage's text as the story would have it rendered: after its `onProcess` and any `nobr`. */
  processText(passage: Passage, text: string): string;
  /** Flavor markup as HTML to save: empty if the reader would see nothing. An error shows in the line. */
  renderLine(markup: string, moment: Moment, circumstances: Circumstances, words: Words): string;
  /** Renders the author's markup into an element. An error shows there. */
  renderMarkup(markup: string, into: HTMLElement): void;
  /** The words of a line, with its line breaks. */
  plainText(line: Line): string;
  /** The data of an image passage, or else the path or URL itself. */
  imageUrl(reference: string): string;

  /** The page's language tag, which may be empty. */
  language(): string;
  /** Sets the page's direction too. Throws a Mistake if this is no tag. */
  setLanguage(tag: string): void;

  hasTrack(id: string): boolean;
  /** Loops a track, or with no id stops the one that it started. */
  setMusic(id?: string): void;
  /** Plays a track, or else the built-in sound of that name. With no id it only opens the way for sound, which takes a press. */
  playSound(id?: string): void;
  /** Whether the button that is running now was pressed by a person, and not by a script. */
  isPersonPressing(): boolean;
  isTestMode(): boolean;
  /** Tells the author something, out of the reader's sight. */
  report(level: 'warn' | 'error', message: string): void;
}

/** A visit that is about to be forgotten. */
export interface FutureVisit {
  passage: string;
  arrival(): Variables;
  variables: Variables;
}
