import type { Action } from '../../src/ui/fight-page';
import type { Answers, Fields } from '../../src/ui/forms/fields';
import type { FormPage } from '../../src/ui/forms/form-view';

/** What `run` changes is saved, and a Mistake that it throws is shown to the reader. */
export interface SheetAction extends Action {
  /** Runs once that is saved. */
  after?(): void;
}

export type Page = FormPage<SheetAction>;

/** What a macro builds its pages from. */
export interface Sheet {
  answers: Answers;
  fields: Fields;
  set(changes: Answers): void;
  notify(message: string): void;
  /** A button that runs `commit` and then leads to `next`. */
  finish(commit: () => void, label?: string): SheetAction;
}

export interface Questions {
  /** The answers to start from. */
  start(): Answers;
  page(sheet: Sheet): Page;
}
