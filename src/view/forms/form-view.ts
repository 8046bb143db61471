import { actionsView } from '../controls';
import { view, type Child } from '../dom';
import type { Action } from '../fight-page';

/** One screen of questions. Every string is plain text. */
export interface FormPage {
  title: string;
  /** Buttons above the questions, such as Skip. */
  lead?: Action[];
  body: Child;
  /** The first is the main one. */
  actions: Action[];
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
