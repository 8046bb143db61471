import { h, type ButtonHTMLAttributes, type ComponentChildren, type VNode } from 'preact';
import { flag } from './dom';
import type { Action } from './fight-page';

interface ButtonProps extends Pick<
  ButtonHTMLAttributes,
  'hidden' | `aria-${'pressed' | 'expanded' | 'disabled' | 'keyshortcuts' | 'describedby'}`
> {
  label: ComponentChildren;
  run(): void;
  prose?: boolean;
  primary?: boolean;
  /** What follows the label. */
  children?: ComponentChildren;
}

/** SugarCube makes a tab stop of every `<a>` that has no `tabindex`, and an empty one means nothing to a browser. */
const skipInTabOrder = (link: Element | null): void => link?.setAttribute('tabindex', '');

/** In prose, the label is an `<a>` with no address: the story's own link styles apply, and the button stays a button. */
export function Button({ label, run, prose, primary, children, ...attributes }: ButtonProps): VNode {
  const classes = `haymaker-button${primary ? ' haymaker-primary' : ''}`;
  const link = prose && (
    <a class="link-internal" ref={skipInTabOrder}>
      {label}
    </a>
  );
  return (
    <button type="button" class={classes} data-link={flag(prose)} {...attributes} onClick={() => run()}>
      {link || (children ? <b>{label}</b> : label)}
      {children}
    </button>
  );
}

export function actionButton({ id, label, pressed, icon, run }: Action, prose?: boolean, primary?: boolean): VNode {
  return (
    <Button
      key={id}
      data-action={id}
      data-icon={prose ? undefined : icon}
      aria-pressed={pressed}
      label={icon ? <span>{label}</span> : label}
      {...{ run, prose, primary }}
    />
  );
}

/** A row of buttons. The first is the main one, unless the row is `plain`. */
export function Actions({ actions, prose, plain }: { actions: Action[]; prose?: boolean; plain?: boolean }): VNode {
  return (
    <div class="haymaker-actions">{actions.map((action, index) => actionButton(action, prose, !plain && !index))}</div>
  );
}
