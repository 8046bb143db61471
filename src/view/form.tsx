import { Component, createRef, h, type ComponentChildren, type VNode } from 'preact';
import { Actions } from './button';
import type { Action } from './fight-page';

/** One screen of questions. Every string is plain text. */
export interface FormPage {
  title: string;
  /** Buttons above the questions, such as Skip. */
  lead?: Action[];
  body: ComponentChildren;
  /** The first is the main one. */
  actions: Action[];
}

interface FormProps extends FormPage {
  status?: string;
  /** The name of the field that `status` is about. */
  faulty?: string;
}

/** It moves the focus to the title of each new page, and to a faulty field. */
export class Form extends Component<FormProps> {
  private readonly page = createRef<HTMLDivElement>();

  override componentDidUpdate(before: FormProps): void {
    const { title, faulty } = this.props;
    if (title !== before.title) this.page.current?.querySelector('h2')?.focus();
    const field = faulty && this.page.current?.querySelector<HTMLElement>(`[name="${faulty}"]`);
    if (!field) return;
    field.closest('details')?.setAttribute('open', '');
    field.focus();
  }

  render({ title, lead, body, actions, status }: FormProps): VNode {
    return (
      <div key={title} ref={this.page}>
        <h2 tabindex={-1}>{title}</h2>
        {lead && <Actions actions={lead} plain />}
        {body}
        <p role="status">{status}</p>
        <Actions actions={actions} />
      </div>
    );
  }
}
