import { view, type Attributes, type Child, type View } from './dom';
import type { Action } from './fight-page';

interface Button {
  label: string;
  run(): void;
  attributes?: Attributes;
  primary?: boolean;
  /** What follows the label. */
  details?: Child;
}

/**
 * In prose, the label is an `<a>` with no address: the story's own link styles dress it, and the button stays a button.
 * SugarCube makes a tab stop of every `<a>` that has no `tabindex`, and an empty one means nothing to a browser.
 */
export function buttonView({ label, run, attributes, primary, details }: Button, { prose = false } = {}): View {
  const classes = `haymaker-button${primary ? ' haymaker-primary' : ''}`;
  return view(
    'button',
    { type: 'button', class: classes, 'data-link': prose, ...attributes, onclick: () => run() },
    prose ? view('a', { class: 'link-internal', tabindex: '' }, label) : details ? view('b', {}, label) : label,
    details,
  );
}

export function actionButton(action: Action, { primary = false, prose = false } = {}): View {
  const { id, label, pressed } = action;
  const attributes = { key: id, 'data-action': id, 'aria-pressed': pressed };
  return buttonView({ label, run: () => action.run(), attributes, primary }, { prose });
}
