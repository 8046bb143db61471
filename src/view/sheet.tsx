/** The frame in which a macro shows anything but a fight, and the plainest thing to show in it. */
import { h, type ComponentChildren } from 'preact';
import type { Verdict } from '../kernel/result';
import { Actions } from './button';
import { makeElement } from './dom';
import type { Action } from './fight-page';

export interface SheetOptions {
  verdict?: Verdict;
  /** It is a `<form>`, which is drawn again as it is filled in. */
  isForm?: boolean;
}

/** It has the class `haymaker-NAME`. */
export function makeSheet(name: string, { verdict, isForm }: SheetOptions = {}): HTMLElement {
  const attributes = { class: `haymaker-sheet haymaker-${name}`, 'data-result': verdict, 'aria-live': isForm && 'off' };
  const sheet = makeElement(isForm ? 'form' : 'div', attributes);
  if (isForm) sheet.onsubmit = () => false;
  return sheet;
}

export function messageView(text: string, actions: Action[], notice?: string): ComponentChildren {
  return [<p>{text}</p>, <Actions actions={actions} />, notice && <p role="status">{notice}</p>];
}

/** Damage to a save is not the author's mistake, so it is not styled as one of SugarCube's errors. */
export function failureView(text: string, actions: Action[], isDamage: boolean): ComponentChildren {
  return [
    <p role="alert" class={isDamage ? undefined : 'error'}>
      {text}
    </p>,
    <Actions actions={actions} />,
  ];
}
