import type { Verdict } from '../kernel/result';
import type { BracketPage } from '../modules/tournament/bracket-view';
import type { Action, FightPage, LogEntry } from '../view/fight-page';
import type { FormPage } from '../view/forms/form-view';
import type { SavedEntry } from './saving/format';

/** Where a macro shows itself. Each thing that it shows takes the place of the last. */
export interface Outlet {
  /** False once the reader has moved on. A passage that is fading out keeps its buttons for a while. */
  live(): boolean;
  /** Shows what went wrong in place of the macro, with a way on. */
  fail(error: unknown): void;
  openFight(): FightDisplay;
  /** Returns the function that draws the form. `faulty` names the field that `status` is about. */
  openForm(macro: string): (page: FormPage, status: string, faulty?: string) => void;
  showBracket(page: BracketPage, verdict?: Verdict): void;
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
