import { actionsView } from '../controls';
import { view, type Child } from '../dom';
import type { Action } from '../fight-page';

/** One screen of questions. Every string is plain text. */
export interface FormPage<Button extends Action = Action> {
  title: string;
  /** Buttons above the questions, such as Skip. */
  lead?: Button[];
  body: Child;
  /** The first is the main one. */
  actions: Button[];
}

export function formView({ title, lead, body, actions }: FormPage, status: string): Child {
  return view(
    'div',
    { key: title },
    view('h2', { tabindex: -1 }, title),
    lead && actionsView(lead, { plain: true }),
    body,
    view('p', { role: 'status' }, status),
    actionsView(actions),
  );
}
