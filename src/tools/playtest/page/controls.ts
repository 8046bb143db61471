/** What a reader could press on the page. */
import { oneLine, type Journal } from '../journal';
import type { Handle, WhyUnpressed } from '../run-record';
import { isSkipTag } from '../tags';
import type { StoryNames } from './watch-page';

export interface Control {
  element: Element;
  label: string;
  /** The passage that it leads to, where the page says. */
  target?: string;
  /** Its label says that it starts the story again. */
  restarts: boolean;
  /** `frame`: it is there whatever the passage, in a StoryInterface, a header or a footer. */
  place: 'passage' | 'frame' | 'dialog';
  /** The key to press in it, in place of a click. */
  key?: string;
  /** Nothing on the page says that it can be pressed. */
  isGuess?: boolean;
}

/** A playtest draws none of these, so they are left out of the count in a browser too. */
const DRAWN_FOR_READERS = '.haymaker,.hm-screen,.passage-out,[aria-haspopup="dialog"]';
const RESTARTS = /\b(restart|start (over|again)|play again)\b/i;
/** These mean the same, on a link to the first passage. */
const BEGINS_AGAIN = /\b(again|over|replay|retry|new game|reboot|reset|(main|title) (menu|screen))\b/i;
/** So does any such link, in a passage with a name like this. */
const ENDS = /game.?over|ending|^(the )?end\b/i;
/** A sidebar's buttons, in an interface of the story's own. */
const INTERFACE = /^\W*(saves?|load|settings|restart|undo|redo|(go )?(back|for)ward|full ?screen)\b/i;

const elementsFor = (document: Document, selector: string): Element[] =>
  [...document.querySelectorAll(selector)].filter((element) => !element.closest(DRAWN_FOR_READERS));

export function handleOf(element: Element): Handle {
  const scope = ['#ui-dialog', '#passages', '#ui-bar'].find((each) => element.closest(each)) ?? 'html';
  const selector = `${scope} ${element.localName}`;
  return { selector, index: elementsFor(element.ownerDocument, selector).indexOf(element) };
}

export function labelOf(element: Element): string {
  const text = oneLine(element.textContent ?? '');
  if (text) return text;
  const named = ['aria-label', 'value', 'alt', 'title', 'data-passage', 'id'].map((name) => element.getAttribute(name));
  const inside = element.firstElementChild;
  const others = [inside?.getAttribute('alt'), ...named, inside?.getAttribute('class')];
  return others.map((each) => oneLine(each ?? '')).find(Boolean) ?? element.localName;
}

export const hasClass = (element: Element, name: string): boolean =>
  ` ${element.getAttribute('class')} `.includes(` ${name} `);

function placeOf(element: Element, label: string, { Dialog, State, Story }: StoryNames): Control['place'] {
  if (Dialog.isOpen()) return 'dialog';
  let at: Element | null = element;
  while (at && at.id !== 'passages') at = at.parentElement;
  if (!at) return 'frame';
  const isIn = (passage: string): boolean => Story.has(passage) && Story.get(passage).text.includes(label);
  return (isIn('PassageHeader') || isIn('PassageFooter')) && !isIn(State.passage) ? 'frame' : 'passage';
}

function whyUnpressed(control: Control, { Story }: StoryNames, isAside: boolean): WhyUnpressed | undefined {
  const { element, label, target, place, restarts } = control;
  if (/^(?!#|javascript:)./.test(element.getAttribute('href') ?? '')) return 'outside';
  if (place === 'frame' && (restarts || (target === undefined && INTERFACE.test(label)))) return 'interface';
  if (place === 'frame' && target === undefined && !isAside && /^\W*(go )?back\W*$/i.test(label)) return 'interface';
  return target !== undefined && Story.get(target).tags.some(isSkipTag) ? 'skip' : undefined;
}

/** `isAside`: the reader came here by a link in the frame, so that `<<back>>` is the way on. Elsewhere it is
 * pressed only if the passage has no other link. */
export function controlsOf(elements: Element[], names: StoryNames, journal: Journal, isAside: boolean): Control[] {
  const { Config, State } = names;
  const all = elements.flatMap((element) => {
    if (hasClass(element, 'link-broken') && !Config.navigation.override) return [];
    const label = /^ui-(overlay|dialog-close)$/.test(element.id) ? 'Close' : labelOf(element);
    const target = element.getAttribute('data-passage') ?? undefined;
    const leadsToStart = target === Config.passages.start && target !== State.passage;
    const restarts = RESTARTS.test(label) || (leadsToStart && (BEGINS_AGAIN.test(label) || ENDS.test(State.passage)));
    const control = { element, label, target, restarts, place: placeOf(element, label, names) };
    const why = whyUnpressed(control, names, isAside);
    if (why) journal.unpressed(label, why);
    return why ? [] : control;
  });
  const isBack = ({ element }: Control): boolean => hasClass(element, 'macro-back');
  const mayGoBack = ({ place }: Control): boolean =>
    isAside || (place !== 'frame' && all.every((each) => isBack(each) || each.place === 'frame'));
  const barred = all.filter((control) => isBack(control) && !mayGoBack(control));
  for (const { label } of barred) journal.unpressed(label, 'interface');
  return all.filter((control) => !barred.includes(control));
}
