import { h, render, type ComponentChildren } from 'preact';
import { makeElement } from '../../view/dom';
import { button } from './parts';

/** A thing that can be picked in a dialog. */
export interface Entry {
  label: string;
  about?: string;
  pick(): void;
}

/** Opens a modal dialog. Picking an entry closes it, and so do Escape and a press outside it. */
export function openDialog(
  title: string,
  lead: ComponentChildren,
  entries: readonly Entry[] = [],
  closing: string = 'Close',
): void {
  const dialog = makeElement('dialog', { 'aria-labelledby': 'dialog-title' });
  dialog.onclose = () => dialog.remove();
  dialog.onclick = ({ target }) => void (target === dialog && dialog.close());
  const items = entries.map(({ label, about, pick }) => (
    <li>
      {button([<b>{label}</b>, about && [' ', <span>{about}</span>]], () => (dialog.close(), dialog.remove(), pick()))}
    </li>
  ));
  const head = (
    <div class="dialog-head">
      <h2 id="dialog-title">{title}</h2>
      {button(closing, () => dialog.close())}
    </div>
  );
  const body = (
    <div class="dialog-body">
      {lead}
      {items.length > 0 && <ul class="entries">{items}</ul>}
    </div>
  );
  render([head, body], dialog);
  document.body.append(dialog);
  dialog.showModal();
}
