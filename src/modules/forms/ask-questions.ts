import { h } from 'preact';
import { withoutUndefined } from '../../kernel/json';
import { messageOf, Mistake } from '../../kernel/mistake';
import type { App } from '../../play/app';
import type { Call } from '../../play/call';
import { continueAction } from '../../play/fight/exits';
import type { Outlet } from '../../play/outlet';
import type { Answers } from '../../play/saving/format';
import { readSaved, writeSaved } from '../../play/saving/saved';
import type { Action } from '../../view/fight-page';
import { Form } from '../../view/form';
import { fieldsOf } from './fields';
import { FieldMistake, type Questions } from './sheet';

/** Shows a macro that asks questions. The answers are saved as they are typed. */
export function askQuestions(
  app: App,
  { live, fail, openSheet }: Outlet,
  macro: string,
  call: Call,
  questions: Questions,
): void {
  const key = JSON.stringify([app.host.passageName(), macro, ...call.ids]);
  const drawForm = openSheet(macro, { isForm: true });
  const read = (): Answers => readSaved(app).answers?.[key] ?? questions.start();
  let message = '';

  /** Finished answers are `untilLeaving`, so that a later visit asks afresh. */
  function set(changes: Answers): void {
    app.host.forgetFuture();
    const answers = withoutUndefined({ ...read(), untilLeaving: undefined, ...changes });
    writeSaved(app, { answers: { ...readSaved(app).answers, [key]: answers } });
  }

  function finish(commit: () => void, label?: string): Action {
    const settle = (): void => {
      commit();
      set({ untilLeaving: 'on' });
    };
    const onward = call.options.next ? continueAction(app, call, 'next', settle) : undefined;
    const stay = (): void => {
      settle();
      message = app.say('sheet.done');
    };
    return {
      id: label ?? 'finish',
      label: label ?? onward?.label ?? app.say('sheet.finish'),
      run: onward?.run ?? stay,
    };
  }

  function act(change: () => void): void {
    if (!live()) return;
    let faulty: string | undefined;
    message = '';
    try {
      change();
    } catch (error) {
      if (!(error instanceof Mistake)) return fail(error);
      message = messageOf(error);
      if (error instanceof FieldMistake) faulty = error.field;
    }
    if (live()) draw(faulty);
  }

  function draw(faulty?: string): void {
    const answers = read();
    const fields = fieldsOf(answers, (name, value) => act(() => set({ [name]: value })));
    const page = questions.page({ answers, fields, set, act, finish, notify: (text) => act(() => (message = text)) });
    const button = (action: Action): Action => ({ ...action, run: () => act(action.run) });
    drawForm(
      h(Form, { ...page, lead: page.lead?.map(button), actions: page.actions.map(button), status: message, faulty }),
    );
  }

  draw();
}
