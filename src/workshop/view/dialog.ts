import { h, patch, view, type Child } from '../../view/dom';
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
  lead: Child,
  entries: readonly Entry[] = [],
  closing: string = 'Close',
): void {
  const dialog: HTMLDialogElement = h('dialog', {
    'aria-labelledby': 'dialog-title',
    onclose: () => dialog.remove(),
    onclick: ({ target }: MouseEvent) => target === dialog && dialog.close(),
  });
  const entryView = ({ label, about, pick }: Entry): Child =>
    view(
      'li',
      {},
      button(
        [view('b', {}, label), about && [' ', view('span', {}, about)]],
        () => (dialog.close(), dialog.remove(), pick()),
      ),
    );
  patch(
    dialog,
    view(
      'div',
      { class: 'dialog-head' },
      view('h2', { id: 'dialog-title' }, title),
      button(closing, () => dialog.close()),
    ),
    view(
      'div',
      { class: 'dialog-body' },
      lead,
      entries.length > 0 && view('ul', { class: 'entries' }, entries.map(entryView)),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
}
