/** Makes each intended press count once, and gives a fight its keys. A script's `click()` is never held back. */
import { closestTo, STORY_DIALOG } from './dom';
import { finishShowing } from './showing/player';

/** Quicker than anyone reads a new screen, and slower than a finger bounces. */
const DOUBLE_PRESS_MS = 280;
/** Nobody passes a device this fast, and a press that gets through gives secrets away. */
const HANDOVER_MS = 800;
/** The slowest double click. Its second half must not land on what the first has moved under the pointer. */
const SLOW_DOUBLE_MS = 500;
/** A second press further off than this was aimed afresh. */
const SAME_PLACE_PX = 48;

const OURS = '.haymaker,.haymaker-sheet';
const KEEPS_ITS_KEYS = 'input,textarea,select,[contenteditable]:not([contenteditable=false])';
const SHOWING = '.haymaker[data-showing]';
const DIALOG = `${STORY_DIALOG},.hm-sheet`;
/** These work in the middle of a showing: Stop is a safety tool, and typed words must not be lost. */
const NEVER_HELD = `[data-action=stop],.hm-narration,.hm-sheet,${KEEPS_ITS_KEYS}`;

interface Press {
  time: number;
  /** Null for a key. */
  place: [x: number, y: number] | null;
  isOurs: boolean;
  /** What the fight was asking for. */
  mode?: string;
  control: HTMLElement | null;
  /** It is in a list that an act may rearrange. */
  mayRearrange: boolean;
}

const current = (selector: string): HTMLElement | undefined =>
  [...document.querySelectorAll<HTMLElement>(selector)].find((each) => !each.closest('.passage-out'));

/** Returns whether there was one. */
function finishAnyShowing(): boolean {
  const root = current(SHOWING);
  if (root) finishShowing(root);
  return !!root;
}

function pressOf(event: MouseEvent | KeyboardEvent): Press {
  return {
    time: event.timeStamp,
    place: event instanceof MouseEvent && event.detail ? [event.clientX, event.clientY] : null,
    isOurs: event instanceof KeyboardEvent || !!closestTo(event, OURS),
    mode: current('.haymaker')?.dataset.mode,
    control: closestTo(event, 'a,button'),
    mayRearrange: !!closestTo(event, '.hm-screen'),
  };
}

function isSamePlace({ place: first }: Press, { place: second }: Press): boolean {
  return first && second ? Math.hypot(first[0] - second[0], first[1] - second[1]) < SAME_PLACE_PX : first === second;
}

function hasMovedUnder({ place, control, mayRearrange }: Press, next: Press): boolean {
  if (!place || !mayRearrange || !next.control || next.control === control) return false;
  return next.control.contains(document.elementFromPoint(...place));
}

/** The button that a key stands for, wherever the focus is. */
function buttonFor(event: KeyboardEvent): HTMLElement | undefined {
  const { key, code, ctrlKey, altKey, metaKey, shiftKey, repeat, defaultPrevented, isComposing } = event;
  if (ctrlKey || altKey || metaKey || shiftKey || repeat || defaultPrevented || isComposing) return undefined;
  if (key === 'Enter' && closestTo(event, '.haymaker-sheet input[type=text]'))
    return closestTo(event, 'form')?.querySelector<HTMLElement>('.haymaker-primary') ?? undefined;
  if (closestTo(event, KEEPS_ITS_KEYS)) return undefined;
  if (document.querySelector(DIALOG)) return undefined;
  if (key === 'Enter' && !closestTo(event, 'a,button,summary,[role=button],[role=link]'))
    return current('.haymaker:not([data-mode=asking]) .haymaker-primary');
  // The code serves keyboards, such as the French one, whose digits need Shift.
  const digit = /^[1-9]$/.exec(key)?.[0] ?? /^Digit([1-9])$/.exec(code)?.[1];
  return digit ? current(`.haymaker-choices [aria-keyshortcuts="${digit}"]`) : undefined;
}

/** Whether a key would act on the fight or on the page around it, and not on a control of the story's or the browser's. */
function isFightKey(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.altKey || event.metaKey || /^(Tab|F\d+)$/.test(event.key)) return false;
  if (buttonFor(event)) return true;
  const isElsewhere = !closestTo(event, OURS) && closestTo(event, 'a,button,summary');
  return !isElsewhere && !closestTo(event, NEVER_HELD) && !document.querySelector(DIALOG);
}

/** Call it once. It watches the whole page, since one press may lead into a fight, or out of it. */
export function guardPresses(): void {
  let last: Press | undefined;
  let lastHeld = -Infinity;
  /** The finger came down during a showing, which may end of itself before it is lifted. */
  let beganInShowing = false;
  /** The key that finished a showing. Some browsers press a button as Space comes up. */
  let finishingKey: string | undefined;

  /** It keeps the mode of the press that began the showing, so that rapid presses still stop at an ending. */
  function spendOnShowing(event: MouseEvent | KeyboardEvent): void {
    last = { ...pressOf(event), mode: last?.mode };
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onAnyKey(event: KeyboardEvent): void {
    if (event.repeat || !finishAnyShowing() || !event.isTrusted || !isFightKey(event)) return;
    finishingKey = event.code;
    spendOnShowing(event);
  }

  function onKeyUp(event: KeyboardEvent): void {
    if (event.code === finishingKey) event.preventDefault();
    finishingKey = undefined;
  }

  /** Whether this press was aimed at a screen that the one before it has replaced. */
  function isStale(press: Press): boolean {
    if (!last || !(last.isOurs || press.isOurs) || !isSamePlace(last, press)) return false;
    const usual = hasMovedUnder(last, press) ? SLOW_DOUBLE_MS : DOUBLE_PRESS_MS;
    const wait = press.mode === 'handover' && last.mode ? HANDOVER_MS : usual;
    // Rapid presses may play turns, but none of them gets past an ending or a handover.
    const isRapid = press.mode !== last.mode && press.time - lastHeld < DOUBLE_PRESS_MS;
    if (press.time - last.time >= wait && !isRapid) return false;
    lastHeld = press.time;
    return true;
  }

  function onClick(event: MouseEvent): void {
    const wasShowing = finishAnyShowing() || (beganInShowing && event.detail > 0);
    if (!event.isTrusted) return;
    if (wasShowing && closestTo(event, '.haymaker') && !closestTo(event, NEVER_HELD)) return spendOnShowing(event);
    const press = pressOf(event);
    if (!isStale(press)) {
      last = press.control ? press : undefined;
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  function onKey(event: KeyboardEvent): void {
    const presses = event.key === 'Enter' || event.key === ' ';
    if (event.key === 'Tab' || event.key?.startsWith('Arrow')) last = undefined;
    if (event.repeat && presses && closestTo(event, `:is(${OURS}) button`)) event.preventDefault();
    const button = buttonFor(event);
    if (!button) return;
    event.preventDefault();
    const press = pressOf(event);
    // A number names its choice, so only Enter can be aimed at the wrong screen.
    if (presses && event.isTrusted && isStale(press)) return;
    last = press;
    button.click();
  }

  addEventListener('pointerdown', () => (beganInShowing = !!current(SHOWING)), true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onAnyKey, true);
  addEventListener('keyup', onKeyUp, true);
  document.addEventListener('keydown', onKey);
}
