import { messageOf, Mistake } from '../src/core/mistake';
import { actionButton } from '../src/ui/controls';
import { h, view } from '../src/ui/dom';
import { currentMoment } from './host';
import type { MacroContext } from './host-types';
import { say } from './registry';
import { recording, whenShown } from './saving/moment';
import { Damage, repairSaved } from './saving/saved';

/** Fills `root`. It hands `fail` whatever goes wrong later, on a click. */
export type Show = (root: HTMLElement, fail: (error: unknown) => void) => void;

/**
 * Gives a macro its place on the page. `prepare` reads the macro's arguments now, so that a mistake shows as any
 * SugarCube error does; what it returns runs once the passage is shown. If the save is damaged, the reader is offered
 * a fresh start that drops the `fields` of `$haymaker` which this macro uses.
 */
export function place(context: MacroContext, fields: string[], prepare: () => Show): HTMLElement {
  if (!currentMoment()) throw new Mistake('It cannot be shown in StoryInit. Move it to a passage of the story.');
  const root = h('div');

  function fail(error: unknown): void {
    const run = (): void => {
      recording(() => repairSaved(...fields));
      attempt();
    };
    const mendable = error instanceof Damage;
    const message = view('p', { role: 'alert', class: mendable ? undefined : 'error' }, messageOf(error));
    const button = mendable && actionButton({ id: 'mend', label: say('fight.start-again'), run }, true);
    root.replaceChildren(h('div', { class: 'haymaker-sheet' }, message, button));
  }

  function attempt(show?: Show): void {
    try {
      (show ?? prepare())(root, fail);
    } catch (error) {
      fail(error);
    }
  }

  let show: Show | undefined;
  try {
    show = prepare();
  } catch (error) {
    if (!(error instanceof Damage)) throw error;
  }
  whenShown(() => attempt(show));
  return context.output.appendChild(root);
}
