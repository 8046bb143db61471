/** Keeps the reader's place while an act redraws the page around the button that they pressed. */

const buttonsIn = (root: HTMLElement): HTMLElement[] => [...root.querySelectorAll<HTMLElement>('button')];

/** Scrolls the nearest frame that can, so that `button` is at `top` again. */
function putBack(button: HTMLElement, top: number): void {
  for (let frame = button.parentElement; frame; frame = frame.parentElement) {
    const moved = button.getBoundingClientRect().top - top;
    if (Math.abs(moved) < 1) return;
    if (frame === document.scrollingElement || /auto|scroll/.test(getComputedStyle(frame).overflowY))
      frame.scrollBy({ top: moved, behavior: 'instant' });
    // The sidebar and a dialog do not move with the page behind them.
    if (getComputedStyle(frame).position === 'fixed') return;
  }
}

/** If the button goes, the focus passes to the one that has its place among those of `root`, or else to the title. */
export function holdingSteady(root: HTMLElement, button: HTMLElement, change: () => void): void {
  const hadFocus = document.activeElement === button;
  const place = buttonsIn(root).indexOf(button);
  const { top } = button.getBoundingClientRect();
  change();
  if (button.isConnected) putBack(button, top);
  // A handler of the story's may have opened a dialog, and given that the focus.
  if (!hadFocus || document.activeElement !== document.body) return;
  const buttons = buttonsIn(root);
  const heir = button.isConnected ? button : (buttons[place] ?? buttons.pop() ?? root.querySelector('h2'));
  heir?.focus({ preventScroll: true });
  if (heir?.matches(':focus-visible')) heir.scrollIntoView?.({ block: 'nearest' });
}
