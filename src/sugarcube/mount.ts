import { messageOf, Mistake } from '../kernel/mistake';
import type { Call } from '../play/call';
import { tablesOf } from '../play/definitions';
import { continueAction } from '../play/fight/exits';
import type { MacroPlace, Outlet, Show } from '../play/outlet';
import { isDamage, repairSaved } from '../play/saving/saved';
import { makeElement } from '../view/dom';
import type { Action } from '../view/fight-page';
import { failureView } from '../view/sheet';
import { checkPassages } from './arguments';
import { displaysIn, keepingFocus } from './displays';
import { currentVisit } from './globals/state';
import type { SugarCubeApp } from './host';
import { earlierCall, noteOf } from './noted-call';
import type { MacroContext } from './types';
import { unsettledOptions } from './unsettled';

type ShowIn = (outlet: Outlet, root: HTMLElement) => void;

/** Where a reader may go when a macro cannot go on, in order of preference. */
const WAYS_OUT = ['next', 'draw', 'flee', 'lose', 'win', 'fail', 'pass'];

/**
 * Gives a macro its place on the page. `prepare` runs now, so that a mistake shows as any SugarCube error does; what it
 * returns runs once the passage is shown. `fields` are the parts of `$haymaker` that a fresh start of this macro drops.
 */
function mount(app: SugarCubeApp, context: MacroContext, call: Call, fields: string[], prepare: () => ShowIn): void {
  const visit = currentVisit();
  if (!visit) throw new Mistake('It cannot be shown in StoryInit. Move it to a passage of the story.');
  const root = makeElement('div');
  const live = (): boolean => currentVisit() === visit && !root.closest('.passage-out');
  const drop = (): void => repairSaved(app, ...fields);
  let show: ShowIn | undefined;

  function attempt(): void {
    try {
      (show ??= prepare())({ ...displaysIn(root, app), live, fail }, root);
    } catch (error) {
      fail(error);
    }
  }

  function waysOn(damaged: boolean): Action[] {
    const run = (): void => {
      if (!live()) return;
      if (damaged) drop();
      keepingFocus(root, attempt);
    };
    if (damaged) return [{ id: 'mend', label: app.say('fight.start-again'), run }];
    const exit = WAYS_OUT.find((keyword) => call.options[keyword]);
    // Without the link's own label and setter, which speak of a result that there has not been.
    const onward = exit ? [continueAction(app, { ...call, links: {} }, exit, drop)] : [];
    return [{ id: 'retry', label: app.say('fight.try-again'), run }, ...onward];
  }

  function fail(error: unknown): void {
    const damaged = isDamage(error);
    const sheet = makeElement(
      'div',
      { class: 'haymaker-sheet' },
      failureView(messageOf(error), waysOn(damaged), damaged),
    );
    keepingFocus(root, () => root.replaceChildren(sheet));
  }

  try {
    show = prepare();
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  context.output.appendChild(root);
  app.host.whenShown(attempt);
}

/** Mounts a macro that shows fights. The latest to be shown takes over from the last. */
function mountFights(
  app: SugarCubeApp,
  context: MacroContext,
  [macro, call]: [string, Call],
  fields: string[],
  prepare: (call: Call, revealedIn?: string) => Show,
): void {
  const { host } = app;
  const revealedIn = host.fightSlot.isRendering() ? undefined : host.passageName();
  // A passage shows one fight as it runs, but its links may reveal several.
  const slot = revealedIn ? context.args.raw : 'passage';

  /** A new edition may have taken away what the earlier call needs, and then the present one stands. */
  function prepareEarlier(): { call: Call; show: Show } | undefined {
    try {
      const earlier = earlierCall(host.notedCall(slot), macro, call);
      if (earlier) checkPassages(earlier, tablesOf(app)[macro].options);
      return earlier && { call: earlier, show: prepare(earlier, revealedIn) };
    } catch {
      return undefined;
    }
  }

  host.fightSlot.claim(() =>
    mount(app, context, call, fields, () => {
      const present = { call, show: prepare(call, revealedIn) };
      let chosen: typeof present | undefined;
      return (outlet, root) => {
        chosen ??= prepareEarlier() ?? present;
        host.noteCall(slot, noteOf(macro, chosen.call));
        chosen.show(host.fightSlot.takeOver(outlet, root));
      };
    }),
  );
}

export const placeOf = (app: SugarCubeApp, context: MacroContext, macro: string, call: Call): MacroPlace => ({
  show: (fields, prepare) => mount(app, context, call, fields, prepare),
  showFights: (fields, prepare) => mountFights(app, context, [macro, call], fields, prepare),
  keepDrawn(element, draw) {
    draw();
    context.output.appendChild(element);
    app.host.keepDrawn(element, draw);
  },
  append: (node) => void context.output.appendChild(node),
  enclosing: context.parent?.source,
  unsettled: () => unsettledOptions(app.host.startUp, call, context),
});
