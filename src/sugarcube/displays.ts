import type { App } from '../play/app';
import type { Outlet } from '../play/outlet';
import { draw, makeElement } from '../view/dom';
import { fightPartsOf } from '../view/fight-props';
import { mountFight } from '../view/mount-fight';
import { makeSheet, messageView } from '../view/sheet';
import { proseOf } from './saved-line';

/** Runs `redraw`, and moves the focus to the main button if that took it away. */
export function keepingFocus(root: HTMLElement, redraw: () => void): void {
  const focused = root.contains(document.activeElement);
  redraw();
  if (focused)
    root.querySelector<HTMLElement>('.haymaker-actions .haymaker-primary, .haymaker-choices button')?.focus();
}

/** The ways in which an outlet fills its element. */
export function displaysIn(root: HTMLElement, { say, modules, unseen }: App): Omit<Outlet, 'live' | 'fail'> {
  const openSheet: Outlet['openSheet'] = (name, options) => {
    const sheet = makeSheet(name, options);
    root.replaceChildren(sheet);
    return (content) => draw(sheet, content);
  };
  return {
    openFight() {
      const element = makeElement('div');
      root.replaceChildren(element);
      return {
        isOpen: () => element.parentNode === root,
        draw: unseen ? () => undefined : mountFight(element, say, fightPartsOf(modules)),
        proseOf,
      };
    },
    openSheet,
    showMessage(text, actions, { notice, verdict } = {}) {
      openSheet('message', { verdict })(messageView(text, actions, notice));
    },
    keepingFocus: (redraw) => keepingFocus(root, redraw),
  };
}
