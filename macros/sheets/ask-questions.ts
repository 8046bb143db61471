import { messageOf, Mistake } from '../../src/core/mistake';
import { h, patch } from '../../src/ui/dom';
import type { Action } from '../../src/ui/fight-page';
import { fieldsOf, type Answers } from '../../src/ui/forms/fields';
import { formView } from '../../src/ui/forms/form-view';
import { guardPresses } from '../../src/ui/presses';
import { readCall, type Call } from '../arguments';
import { continueAction } from '../fight/exits';
import { passageName } from '../host';
import type { MacroContext } from '../host-types';
import { place, type Place } from '../place';
import { say } from '../registry';
import { recording } from '../saving/moment';
import { readSaved, withoutUndefined, writeSaved } from '../saving/saved';
import type { Questions, SheetAction } from './sheet';

function showSheet({ root, live, fail }: Place, macro: string, call: Call, questions: Questions): void {
  const key = JSON.stringify([passageName(), macro, ...call.ids]);
  const form = h('form', { class: `haymaker-sheet haymaker-${macro}`, 'aria-live': 'off', onsubmit: () => false });
  const read = (): Answers => readSaved().answers?.[key] ?? questions.start();
  let title = '';
  let message = '';

  /** Finished answers are `fleeting`: Back finds them as they were, and a later visit asks afresh. */
  function set(changes: Answers): void {
    const answers = withoutUndefined({ ...read(), fleeting: undefined, ...changes });
    writeSaved({ answers: { ...readSaved().answers, [key]: answers } });
  }

  function finish(commit: () => void, label?: string): SheetAction {
    const onward = call.options.next ? continueAction(call, 'next') : undefined;
    const run = (): void => {
      commit();
      set({ fleeting: 'on' });
      if (!onward) message = say('sheet.done');
    };
    return { id: label ?? 'finish', label: label ?? onward?.label ?? say('sheet.finish'), run, after: onward?.run };
  }

  function act(change: () => void, after?: () => void): void {
    if (!live()) return;
    message = '';
    try {
      recording(change);
      after?.();
    } catch (error) {
      if (!(error instanceof Mistake)) return fail(error);
      message = messageOf(error);
    }
    if (live()) draw();
  }

  function draw(): void {
    const answers = read();
    const fields = fieldsOf(answers, (name, value) => act(() => set({ [name]: value })));
    const page = questions.page({ answers, fields, set, finish, notify: (text) => act(() => (message = text)) });
    const button = (action: SheetAction): Action => ({ ...action, run: () => act(action.run, action.after) });
    patch(form, formView({ ...page, lead: page.lead?.map(button), actions: page.actions.map(button) }, message));
    if (title && title !== page.title) form.querySelector('h2')?.focus();
    title = page.title;
  }

  root.replaceChildren(form);
  guardPresses(form, () => title);
  draw();
}

/** Shows a macro that asks questions. The answers are saved as they are typed. */
export function askQuestions(context: MacroContext, macro: string, questionsFor: (call: Call) => Questions): void {
  const call = readCall(macro, context.args.raw);
  place(context, call, ['answers'], () => {
    const questions = questionsFor(call);
    return (where) => showSheet(where, macro, call, questions);
  });
}
