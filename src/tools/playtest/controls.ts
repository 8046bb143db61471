/** What a reader could press on the page. */
import { oneLine, type Journal } from './journal';
import type { Handle, WhyUnpressed } from './run-record';
import type { Sight } from './sight';
import type { PageWindow, StoryNames } from './watch-page';

export interface Control {
  element: HTMLElement;
  label: string;
  /** The passage that it leads to, where the page says. */
  target?: string;
  /** Its label says that it starts the story again. */
  restarts: boolean;
}

const SKIP_TAG = 'playtest-skip';
const PRESSABLE =
  'a,area,button,[onclick],[role="button"],[role="link"],input[type="button"],input[type="submit"],input[type="image"]';
const NOT_THE_STORYS = '#ui-bar,#debug-bar,#debug-bar-hint,#init-screen,#ui-dialog,.passage-out,.error-view';
/** A playtest draws none of these, so they are left out of the count in a browser too. */
const DRAWN_FOR_READERS = '.haymaker,.hm-screen,.passage-out,[aria-haspopup="dialog"]';
const RESTARTS = /\b(restart|start (over|again)|play again)\b/i;

export const elementsFor = (document: Document, selector: string): Element[] =>
  [...document.querySelectorAll(selector)].filter((element) => !element.closest(DRAWN_FOR_READERS));

export function handleOf(element: Element): Handle {
  const scope = ['#ui-dialog', '#passages', '#ui-bar'].find((each) => element.closest(each)) ?? 'body';
  const selector = `${scope} ${element.localName}`;
  return { selector, index: elementsFor(element.ownerDocument, selector).indexOf(element) };
}

export function labelOf(element: Element): string {
  const named = ['aria-label', 'value', 'alt', 'title', 'data-passage'].map((name) => element.getAttribute(name));
  const picture = element.querySelector('img')?.getAttribute('alt');
  return [element.textContent, picture, ...named].map((text) => oneLine(text ?? '')).find(Boolean) ?? element.localName;
}

/** An open dialog covers all else. */
export function reachableIn(
  { document }: PageWindow,
  { Dialog }: StoryNames,
  sight: Sight,
  selector: string,
): HTMLElement[] {
  const found = Dialog.isOpen()
    ? [...(document.getElementById('ui-dialog')?.querySelectorAll<HTMLElement>(selector) ?? [])]
    : [...document.body.querySelectorAll<HTMLElement>(selector)].filter((each) => !each.closest(NOT_THE_STORYS));
  return found.filter((each) => !each.matches('[disabled],[aria-disabled="true"]') && sight(each));
}

function whyUnpressed({ element, target }: Control, { Story }: StoryNames): WhyUnpressed | undefined {
  if (/^(?!#|javascript:)./.test(element.getAttribute('href') ?? '')) return 'outside';
  if (element.matches('.macro-back') || element.closest('#ui-dialog-body:is(.saves,.settings,.restart,.share)'))
    return 'interface';
  return target !== undefined && Story.get(target).tags.includes(SKIP_TAG) ? 'skip' : undefined;
}

export function controlsIn(window: PageWindow, names: StoryNames, sight: Sight, journal: Journal): Control[] {
  const isBroken = (element: Element): boolean => element.matches('.link-broken') && !names.Config.navigation.override;
  const isInert = (element: Element): boolean =>
    element.localName === 'a' &&
    (!!element.closest('button') || !element.matches('[href],[onclick],[class],[data-passage]'));
  return reachableIn(window, names, sight, PRESSABLE).flatMap((element) => {
    if (isBroken(element) || isInert(element)) return [];
    const label = labelOf(element);
    const control = { element, label, target: element.dataset.passage, restarts: RESTARTS.test(label) };
    const why = whyUnpressed(control, names);
    if (why) journal.unpressed(label, why);
    return why ? [] : control;
  });
}
