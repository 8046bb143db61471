import type { ComponentChildren } from 'preact';
import type { Verdict } from '../kernel/result';
import type { Action, FightPage, LogEntry } from '../view/fight-page';
import type { SheetOptions } from '../view/sheet';
import type { Call } from './call';
import type { Host } from './host';
import type { SavedEntry } from './saving/format';

/** Where a macro shows itself. Each thing that it shows takes the place of the last. */
export interface Outlet {
  /** False once the reader has moved on. A passage that is fading out keeps its buttons for a while. */
  live(): boolean;
  /** Shows what went wrong in place of the macro, with a way on. */
  fail(error: unknown): void;
  openFight(): FightDisplay;
  /** Opens an empty frame with the class `haymaker-NAME`. Returns the function that draws components in it. */
  openSheet(name: string, options?: SheetOptions): (content: ComponentChildren) => void;
  /** `notice` is a passing word, such as "Copied." */
  showMessage(text: string, actions: Action[], more?: { notice?: string; verdict?: Verdict }): void;
  /** Runs `redraw`, and moves the focus to the main button if that took it away. */
  keepingFocus(redraw: () => void): void;
}

export interface FightDisplay {
  /** False once something else has taken its place. */
  isOpen(): boolean;
  draw(page: FightPage): void;
  /** An entry's lines, or the players' own words for it, in the form that the log shows. */
  proseOf(entry: SavedEntry): ReturnType<LogEntry['lines']>;
}

/** What a macro shows, once its passage is on the page. */
export type Show = (outlet: Outlet) => void;

/** Where in a passage a macro stands. `fields` are the parts of `$haymaker` that a fresh start of the macro drops. */
export interface MacroPlace {
  /** `prepare` runs now, so that a mistake shows as any SugarCube error does. What it returns runs once the passage is shown. */
  show(fields: string[], prepare: () => Show): void;
  /** The same for a macro that shows fights. `revealedIn` is the passage, if a link or a dialog revealed the macro. */
  showFights(fields: string[], prepare: (call: Call, revealedIn?: string) => Show): void;
  /** Adds an element, and calls `draw` now and whenever a fighter may have changed. */
  keepDrawn(element: HTMLElement, draw: () => void): void;
  append(node: Node): void;
  /** The opening tag of the macro that it is inside, such as a `<<link>>`. */
  enclosing?: string;
  /** The options that came from a story variable or a roll as the story started up. */
  unsettled(): string[];
}

/** Makes a button's action out of a step that changes what the outlet shows. */
export const buttonAction =
  ({ host }: { host: Host }, outlet: Outlet, step: () => void) =>
  (): void => {
    if (!outlet.live()) return;
    try {
      host.forgetFuture();
      outlet.keepingFocus(step);
    } catch (error) {
      outlet.fail(error);
    }
  };

/** The reader comes to a fight or a tournament. */
export interface Arrival {
  key: string;
  isTournament: boolean;
  /** The author wants the reader to choose between resuming and starting anew. */
  offersChoice: boolean;
  /** Resumes the game with this key if it is saved, and starts it otherwise. An answer may have changed the story. */
  show(wasAsked: boolean): void;
}
