/** Some phones report every tap as a first click, so two taps this close together count as a double one. */
const DOUBLE_TAP_MS = 350;

const KEEPS_ITS_KEYS = 'input,textarea,select,[contenteditable]:not([contenteditable=false])';

function pressNumberedChoice(event: KeyboardEvent): void {
  // The code serves keyboards, such as the French one, whose digits need Shift.
  const digit = /^[1-9]$/.exec(event.key)?.[0] ?? /^Digit([1-9])$/.exec(event.code)?.[1];
  const modified = event.ctrlKey || event.altKey || event.metaKey || event.shiftKey;
  if (!digit || modified || event.repeat || event.defaultPrevented) return;
  if ((event.target as Element).closest?.(KEEPS_ITS_KEYS)) return;
  if (document.querySelector('#ui-dialog.open,html[data-dialog],dialog[open]')) return;
  const buttons = document.querySelectorAll<HTMLElement>(`.haymaker-choices [aria-keyshortcuts="${digit}"]`);
  const button = [...buttons].find((each) => !each.closest('.passage-out'));
  if (!button) return;
  event.preventDefault();
  button.click();
}

/**
 * Makes each intended press count once. `situation` names what the buttons are for now: when it changes between the
 * clicks of a double click, the later ones were aimed at a button that has gone.
 */
export function guardPresses(root: HTMLElement, situation: () => string): void {
  let aimedAt: string | undefined;
  let lastTouch = -Infinity;
  let doubleTap = false;

  // The same function is only ever registered once, however many fights there are.
  document.addEventListener('keydown', pressNumberedChoice);
  root.addEventListener('keydown', (event) => {
    const presses = event.key === 'Enter' || event.key === ' ';
    if (event.repeat && presses && (event.target as Element).closest('button')) event.preventDefault();
  });
  root.addEventListener('pointerdown', ({ pointerType, timeStamp }) => {
    doubleTap = timeStamp - lastTouch < DOUBLE_TAP_MS;
    if (pointerType === 'touch') lastTouch = timeStamp;
  });
  root.addEventListener(
    'click',
    (event) => {
      const followsOn = event.detail > 1 || (event.detail === 1 && doubleTap);
      if (!followsOn) aimedAt = situation();
      else if (aimedAt !== situation()) event.stopPropagation();
    },
    true,
  );
}
