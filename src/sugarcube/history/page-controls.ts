/** The story's own links, buttons and fields, as against the pack's. */
import type { Press } from './record';
import { unwatchedTimeout } from './timers';

const OURS = '.haymaker,.haymaker-sheet,.haymaker-card';
const CONTROL = 'a,button,area,[role="link"],[role="button"]';
const PASSAGE = '.passage:not(.passage-out)';

const elementOf = (node: EventTarget | null): Element | null =>
  node instanceof Element ? node : node instanceof Node ? node.parentElement : null;

const inPassage = <Found extends Element>(selector: string): Found[] =>
  [...document.querySelectorAll<Found>(`${PASSAGE} :is(${selector})`)].filter((each) => !each.closest(OURS));

const controlsNamed = (text: string): HTMLElement[] =>
  inPassage<HTMLElement>(CONTROL).filter(({ textContent }) => textContent === text);

export const pressControl = ([text, index]: Press['control']): boolean => {
  const control: HTMLElement | undefined = controlsNamed(text)[index];
  control?.click();
  return Boolean(control);
};

const fields = (): HTMLInputElement[] => inPassage('input,select,textarea');
const shownBy = ({ type }: HTMLInputElement): 'checked' | 'value' =>
  /^(checkbox|radio)$/.test(type) ? 'checked' : 'value';
/** What is typed into these is not to be saved, and cannot be put back. */
const isPrivate = ({ type }: HTMLInputElement): boolean => /^(password|file)$/.test(type);

export const readFields = (): (string | boolean)[] =>
  fields().map((field) => !isPrivate(field) && field[shownBy(field)]);

export function fillFields(values: (string | boolean)[]): void {
  const all = fields();
  if (all.length !== values.length) return;
  all.forEach((field, index) => isPrivate(field) || Object.assign(field, { [shownBy(field)]: values[index] }));
}

/** A link in the log is the writer's. Digits and arrows are the fight's keys, and any other may be a story's shortcut. */
function isStoryPress(event: Event, target: Element): boolean {
  const isOurs = target.closest(OURS) && !target.closest(`[role="log"] :is(${CONTROL})`);
  if (!(event instanceof KeyboardEvent)) return !isOurs;
  if (event.key === 'Enter') return !isOurs && target !== document.body;
  return /^\D$/.test(event.key) && !target.matches('input,textarea') && !(isOurs && event.key === ' ');
}

/** Hears a press before the story's handlers do. What it returns is called after them, with the control if it changed the page. */
export type PressListener = (isInPassage: boolean) => ((control?: Press['control']) => void) | undefined;

/** Returns a function that stops watching, and gives the control if the passage has changed meanwhile. */
function watchPage(target: Element): () => Press['control'] | undefined {
  const [passage, control] = [target.closest(PASSAGE), target.closest<HTMLElement>(CONTROL)];
  const text = control?.textContent ?? '';
  const index = control ? controlsNamed(text).indexOf(control) : -1;
  if (!passage || index < 0) return () => undefined;
  const seen: MutationRecord[] = [];
  const observer = new MutationObserver((records) => seen.push(...records));
  observer.observe(passage, { subtree: true, childList: true, attributeFilter: ['class', 'disabled', 'hidden'] });
  return () => {
    const changes = [...seen, ...observer.takeRecords()];
    observer.disconnect();
    // What the pack redraws may have left the page by now, and is no change of the story's.
    const isStorys = (element: Element | null): boolean => !!element?.isConnected && !element.closest(OURS);
    return changes.some((change) => isStorys(elementOf(change.target))) ? [text, index] : undefined;
  };
}

export function watchPresses(begin: PressListener): void {
  let pending: { event: Event; finish(): void } | undefined;

  function onPress(event: Event): void {
    // A handler may have kept the last event from coming back up.
    if (pending?.event.eventPhase === Event.NONE) pending.finish();
    const target = elementOf(event.target);
    const end = target && !pending && isStoryPress(event, target) && begin(Boolean(target.closest(PASSAGE)));
    if (!end) return;
    const changedBy = watchPage(target);
    const finish = (ended: Event = event): void => {
      if (pending?.event !== ended || ended !== event) return;
      pending = undefined;
      removeEventListener(event.type, finish);
      end(changedBy());
    };
    pending = { event, finish };
    addEventListener(event.type, finish);
    unwatchedTimeout(() => finish());
  }

  for (const type of ['click', 'keydown', 'keypress', 'keyup']) addEventListener(type, onPress, true);
}

/** Returns a function that says whether a person, and not a script, is pressing one of the pack's buttons now. */
export function watchForPerson(): () => boolean {
  let latest: Event | undefined;
  const isOurs = ({ target }: Event): boolean =>
    target instanceof Element && !!target.closest('.haymaker,.haymaker-sheet');
  addEventListener('click', (event) => event.isTrusted && isOurs(event) && (latest = event), true);
  // Enter presses the main button from anywhere on the page.
  addEventListener('keydown', (event) => event.isTrusted && event.key === 'Enter' && (latest = event), true);
  return () => !!latest && latest.eventPhase !== Event.NONE;
}
