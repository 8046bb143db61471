import { messageOf, Mistake } from '../../src/core/mistake';
import { actionButton } from '../../src/ui/controls';
import { h, patch, view, type Child } from '../../src/ui/dom';
import type { Action } from '../../src/ui/fight-page';
import { fieldsOf, type Answers, type Fields } from '../../src/ui/forms/fields';
import { guardPresses } from '../../src/ui/presses';
import { readArguments, type Call } from '../arguments';
import { checkPassages, continueAction } from '../fight/exits';
import { currentMoment, passageName } from '../host';
import type { MacroContext } from '../host-types';
import { place } from '../place';
import { catalog, say } from '../registry';
import { recording } from '../saving/moment';
import { readSaved, withoutUndefined, writeSaved } from '../saving/saved';
import { macroTables } from '../tables';

/** One screen of questions. */
export interface Page {
  title: string;
  /** Buttons above the questions, such as Skip. */
  lead?: Action[];
  body: Child;
  /** The first is the main one. An action that throws a Mistake has it shown to the reader. */
  actions: Action[];
}

export interface Sheet {
  answers: Answers;
  fields: Fields;
  set(changes: Answers): void;
  notify(message: string): void;
  /** A button that runs `commit` and then leads to `next`. */
  finish(commit: () => void, label?: string): Action;
}

export interface Questions {
  /** The answers to start from. */
  start(): Answers;
  page(sheet: Sheet): Page;
}

/** Shows a macro that asks questions. The answers are saved as they are typed, until it is finished. */
export function askQuestions(context: MacroContext, macro: string, questionsFor: (call: Call) => Questions): void {
  place(context, ['answers'], () => {
    const table = macroTables(catalog)[macro];
    const call = readArguments(context.args.raw, table);
    checkPassages(call, table.options);
    const questions = questionsFor(call);
    const key = JSON.stringify([passageName(), macro, ...call.ids]);
    const read = (): Answers => readSaved().answers?.[key] ?? questions.start();
    const store = (answers?: Answers): void =>
      writeSaved({ answers: withoutUndefined({ ...readSaved().answers, [key]: answers }) });

    return (root, fail) => {
      const moment = currentMoment();
      const form = h('form', { class: `haymaker-sheet haymaker-${macro}`, 'aria-live': 'off', onsubmit: () => false });
      let title = '';
      let message = '';
      root.replaceChildren(form);
      guardPresses(form, () => title);

      function act(change: () => void): void {
        if (currentMoment() !== moment) return;
        message = '';
        try {
          recording(change);
        } catch (error) {
          if (!(error instanceof Mistake)) return fail(error);
          message = messageOf(error);
        }
        if (currentMoment() === moment) draw();
      }

      function finish(commit: () => void, label?: string): Action {
        const onward = call.options.next ? continueAction(call, 'next') : undefined;
        const run = (): void => {
          commit();
          message = say('sheet.done');
          if (!onward) return;
          // Back should find the answers as they were, so they are dropped from the next moment only.
          leave = () => {
            store();
            onward.run();
          };
        };
        return { id: label ?? 'finish', label: label ?? onward?.label ?? say('sheet.finish'), run };
      }

      let leave: (() => void) | undefined;
      function press(action: Action): void {
        act(action.run);
        leave?.();
        leave = undefined;
      }

      function draw(): void {
        const answers = read();
        const set = (changes: Answers): void => store({ ...read(), ...changes });
        const fields = fieldsOf(answers, (name, value) => act(() => set({ [name]: value })));
        const page = questions.page({ answers, fields, set, finish, notify: (text) => act(() => (message = text)) });
        const turned = title !== '' && title !== page.title;
        title = page.title;
        const row = (actions: Action[], main?: Action): Child =>
          view(
            'div',
            { class: 'haymaker-actions' },
            actions.map((action) => actionButton({ ...action, run: () => press(action) }, action === main)),
          );
        const heading = view('h2', { tabindex: -1 }, title);
        const status = view('p', { role: 'status' }, message);
        patch(
          form,
          view(
            'div',
            { key: title },
            heading,
            page.lead && row(page.lead),
            page.body,
            status,
            row(page.actions, page.actions[0]),
          ),
        );
        if (turned) form.querySelector('h2')?.focus();
      }

      draw();
    };
  });
}
