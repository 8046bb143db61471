/** The events of a click and of a key, as a browser sends them. */
import type { Control } from './controls';
import { POINTING, TYPING, type Listeners } from './listeners';
import type { PageWindow } from './watch-page';

const KEY_CODES: Partial<Record<string, number>> = {
  Enter: 13,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
};
const ARROWS = Object.keys(KEY_CODES).slice(1);
const NAMED_KEY = /\b(?:press|hit|tap)(?: the)? \W?([a-z\d])\b/gi;

function type(window: PageWindow, element: Element, key: string): void {
  const keyCode = KEY_CODES[key] ?? key.toUpperCase().charCodeAt(0);
  const code = key === ' ' ? 'Space' : key.length > 1 ? key : `${/\d/.test(key) ? 'Digit' : 'Key'}${key.toUpperCase()}`;
  for (const name of TYPING) {
    const isCharacter = name === 'keypress';
    if (isCharacter && ARROWS.includes(key)) continue;
    const which = isCharacter && key.length === 1 ? key.charCodeAt(0) : keyCode;
    const init = {
      key,
      code,
      keyCode: which,
      which,
      charCode: isCharacter ? which : 0,
      bubbles: true,
      cancelable: true,
    };
    // The key comes up on the page, if what it went down on has gone.
    (element.isConnected ? element : window.document.body).dispatchEvent(new window.KeyboardEvent(name, init));
  }
}

export function operate({ element, key }: Control, window: PageWindow, listeners: Listeners): void {
  if (key) return type(window, element, key);
  // A story seldom hears more than the click, and each event has its cost.
  const names = listeners.hears(element, POINTING.slice(0, -1)) ? POINTING : ['click'];
  for (const name of names)
    element.dispatchEvent(
      new window.MouseEvent(name, { bubbles: name !== 'mouseenter', cancelable: true, view: window }),
    );
}

/** For a passage with nothing of its own to press: "press any key", and "click anywhere". */
export function controlsOfThePage(window: PageWindow, listeners: Listeners): Control[] {
  const { document } = window;
  const { body } = document;
  const passage = document.querySelector('.passage:not(.passage-out)') ?? body;
  const around: EventTarget[] = [body, document, window];
  const text = passage.textContent ?? '';
  const named = Array.from(text.matchAll(NAMED_KEY), ([, key]) => key.toLowerCase());
  const hearsKeys = around.some((target) => TYPING.some((name) => listeners.hears(target, [name])));
  const keys = hearsKeys ? new Set([' ', 'Enter', ...named, ...(/arrow/i.test(text) ? ARROWS : [])]) : [];
  // The pack has an early listener of its own there.
  const hearsClicks = around.some((target) => listeners.hears(target, ['click'], ({ isEarly }) => !isEarly));
  const usual = { restarts: false, place: 'passage', isGuess: true } as const;
  return [
    ...Array.from(keys, (key) => ({ ...usual, element: body, key, label: `The key ${key === ' ' ? 'Space' : key}` })),
    ...(hearsClicks ? [{ ...usual, element: passage, label: 'The page' }] : []),
  ];
}
