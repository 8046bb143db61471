import { messageOf, Mistake } from '../src/core/mistake';
import { actionsView } from '../src/ui/controls';
import { h, view } from '../src/ui/dom';
import type { Action } from '../src/ui/fight-page';
import type { Call } from './arguments';
import { continueAction } from './fight/exits';
import { currentMoment } from './host';
import type { MacroContext } from './host-types';
import { say } from './registry';
import { recording, whenShown } from './saving/moment';
import { Damage, repairSaved } from './saving/saved';

/** A macro's part of the page. */
export interface Place {
  root: HTMLElement;
  /** False once the reader has moved on. A passage that is fading out keeps its buttons for a while. */
  live(): boolean;
  /** Shows what went wrong in place of the macro, with a way on. */
  fail(error: unknown): void;
}

export type Show = (place: Place) => void;

/** Where a reader may go when a macro cannot go on, in order of preference. */
const WAYS_OUT = ['next', 'draw', 'lose', 'win'];

/** Runs `redraw`, and moves the focus to the main button if that took it away. */
export function keepingFocus(root: HTMLElement, redraw: () => void): void {
  const focused = root.contains(document.activeElement);
  redraw();
  if (focused)
    root.querySelector<HTMLElement>('.haymaker-actions .haymaker-primary, .haymaker-choices button')?.focus();
}

/**
 * Gives a macro its place on the page. `prepare` runs now, so that a mistake shows as any SugarCube error does; what it
 * returns runs once the passage is shown. `fields` are the parts of `$haymaker` that a fresh start of this macro drops.
 */
export function place(context: MacroContext, call: Call, fields: string[], prepare: () => Show): void {
  const moment = currentMoment();
  if (!moment) throw new Mistake('It cannot be shown in StoryInit. Move it to a passage of the story.');
  const root = h('div');
  const live = (): boolean => currentMoment() === moment && !root.closest('.passage-out');
  const drop = (): void => repairSaved(...fields);
  let show: Show | undefined;

  function attempt(): void {
    try {
      (show ??= prepare())({ root, live, fail });
    } catch (error) {
      fail(error);
    }
  }

  function waysOn(damaged: boolean): Action[] {
    const run = (): void => {
      if (!live()) return;
      if (damaged) recording(drop);
      keepingFocus(root, attempt);
    };
    if (damaged) return [{ id: 'mend', label: say('fight.start-again'), run }];
    const exit = WAYS_OUT.find((keyword) => call.options[keyword]);
    // Without the link's own label and setter, which speak of a result that there has not been.
    const onward = exit ? [continueAction({ ...call, links: {} }, exit, drop)] : [];
    return [{ id: 'retry', label: say('fight.try-again'), run }, ...onward];
  }

  function fail(error: unknown): void {
    const damaged = error instanceof Damage;
    const message = view('p', { role: 'alert', class: damaged ? undefined : 'error' }, messageOf(error));
    const sheet = h('div', { class: 'haymaker-sheet' }, message, actionsView(waysOn(damaged)));
    keepingFocus(root, () => root.replaceChildren(sheet));
  }

  try {
    show = prepare();
  } catch (error) {
    if (!(error instanceof Damage)) throw error;
  }
  context.output.appendChild(root);
  whenShown(attempt);
}
