import { Mistake } from '../../kernel/mistake';
import type { Answers } from '../../play/saving/format';
import type { Action } from '../../view/fight-page';
import type { FormPage } from '../../view/form';
import type { Fields } from './fields';

/** A mistake in one field, which is then brought into view. */
export class FieldMistake extends Mistake {
  constructor(
    message: string,
    readonly field: string,
  ) {
    super(message);
  }
}

/** What a macro builds its pages from. */
export interface FormControls {
  answers: Answers;
  fields: Fields;
  set(changes: Answers): void;
  /** Makes any other change, saves it and draws again. */
  act(change: () => void): void;
  notify(message: string): void;
  /** A button that runs `commit` and then leads to `next`. */
  finish(commit: () => void, label?: string): Action;
}

export interface Questions {
  /** The answers to start from. */
  start(): Answers;
  page(sheet: FormControls): FormPage;
}
