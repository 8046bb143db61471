import type { Say } from '../kernel/words';
import { bracketView } from '../modules/tournament/bracket-view';
import type { Outlet } from '../play/outlet';
import { actionsView } from '../view/controls';
import { h, patch, view } from '../view/dom';
import { formView } from '../view/forms/form-view';
import { mountFight } from '../view/mount-fight';
import { proseOf } from './saved-line';

/** Runs `redraw`, and moves the focus to the main button if that took it away. */
export function keepingFocus(root: HTMLElement, redraw: () => void): void {
  const focused = root.contains(document.activeElement);
  redraw();
  if (focused)
    root.querySelector<HTMLElement>('.haymaker-actions .haymaker-primary, .haymaker-choices button')?.focus();
}

function openForm(root: HTMLElement, macro: string): ReturnType<Outlet['openForm']> {
  const form = h('form', { class: `haymaker-sheet haymaker-${macro}`, 'aria-live': 'off', onsubmit: () => false });
  let title = '';
  root.replaceChildren(form);
  return (page, status, faulty) => {
    patch(form, formView(page, status));
    if (title && title !== page.title) form.querySelector('h2')?.focus();
    title = page.title;
    const field = faulty && form.querySelector<HTMLElement>(`[name="${faulty}"]`);
    if (!field) return;
    field.closest('details')?.setAttribute('open', '');
    field.focus();
  };
}

/** The ways in which an outlet fills its element. */
export function displaysIn(root: HTMLElement, say: Say): Omit<Outlet, 'live' | 'fail'> {
  return {
    openFight() {
      const element = h('div');
      root.replaceChildren(element);
      return {
        isOpen: () => element.parentNode === root,
        draw: mountFight(element, say),
        proseOf,
      };
    },
    openForm: (macro) => openForm(root, macro),
    showBracket(page, verdict) {
      const sheet = h(
        'div',
        { class: 'haymaker-sheet haymaker-bracket', 'data-result': verdict },
        bracketView(page, say),
      );
      root.replaceChildren(sheet);
    },
    showMessage(text, actions, { notice, verdict } = {}) {
      const status = notice && view('p', { role: 'status' }, notice);
      const attributes = { class: 'haymaker-sheet haymaker-message', 'data-result': verdict };
      root.replaceChildren(h('div', attributes, view('p', {}, text), actionsView(actions), status));
    },
    keepingFocus: (redraw) => keepingFocus(root, redraw),
  };
}
