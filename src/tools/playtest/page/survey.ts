/** One walk over the page, for all that a reader could press or fill in. */
import { attempt } from '../../attempt';
import { POINTING, type Listeners } from './listeners';
import type { Glance } from './sight';

export interface Survey {
  pressable: Element[];
  fields: Element[];
  /** What takes a drag, or a click at some place in a drawing. */
  drawings: Element[];
}

const NOT_THE_STORYS = new Set(['ui-bar', 'debug-bar', 'debug-bar-hint', 'init-screen', 'ui-dialog', 'ui-overlay']);
const NOT_SHOWN = /^(br|tw-storydata|script|style|template|noscript|datalist)$/;
const PASSED_OVER = /(^| )(passage-out|error-view)( |$)/;
const BUTTON_TYPES = /^(button|submit|image)$/i;

function kindOf(element: Element, listeners: Listeners): keyof Survey | undefined {
  const { localName } = element;
  if (localName === 'input') {
    const type = element.getAttribute('type') ?? '';
    return BUTTON_TYPES.test(type) ? 'pressable' : type === 'hidden' ? undefined : 'fields';
  }
  if (localName === 'select' || localName === 'textarea') return 'fields';
  if (element.getAttribute('draggable') === 'true') return 'drawings';
  if (listeners.hears(element, POINTING)) return localName === 'canvas' ? 'drawings' : 'pressable';
  const isLink = (localName === 'a' || localName === 'area') && element.hasAttribute('href');
  return isLink || localName === 'button' || localName === 'summary' ? 'pressable' : undefined;
}

/** A box or a radio button is often hidden, with its label drawn in its place. */
const facesOf = (element: Element): Element[] =>
  /^(checkbox|radio)$/.test(element.getAttribute('type') ?? '')
    ? [element, ...(Reflect.get(element, 'labels') ?? [])]
    : [element];

export function survey(root: Element, glance: Glance, listeners: Listeners): Survey {
  const found: Survey = { pressable: [], fields: [], drawings: [] };
  const isInReach = (element: Element): boolean => {
    const { isGone, isInvisible, ignoresPointer } = glance(element);
    return !isGone && !isInvisible && !ignoresPointer;
  };
  const isEnabled = (element: Element): boolean =>
    !element.hasAttribute('disabled') && element.getAttribute('aria-disabled') !== 'true';
  const count = (): number => found.pressable.length + found.fields.length;

  function walk(parent: Element, above: string[]): void {
    const delegated = [...above, ...listeners.delegatedBy(parent)];
    for (let element = parent.firstElementChild; element; element = element.nextElementSibling) {
      const each = element;
      if (NOT_SHOWN.test(each.localName) || NOT_THE_STORYS.has(each.id)) continue;
      if (PASSED_OVER.test(each.getAttribute('class') ?? '') || !isEnabled(each)) continue;
      const isDelegated = (): boolean => delegated.some((selector) => attempt(() => each.matches(selector)));
      const kind = kindOf(each, listeners) ?? (isDelegated() ? 'pressable' : undefined);
      const before = count();
      if (kind !== 'fields') walk(each, delegated);
      // What listens around other controls is only their holder.
      if (kind && count() === before && facesOf(each).some(isInReach)) found[kind].push(each);
    }
  }
  walk(root, listeners.delegatedBy(root.ownerDocument));

  // Controls on a sheet that is laid over the window keep the reader from all the others.
  const heightOf = (element: Element): number => glance(element).cover?.height ?? 0;
  const top = Math.max(0, ...found.pressable.map(heightOf));
  const uncovered = (elements: Element[]): Element[] => elements.filter((each) => heightOf(each) >= top);
  return { ...found, pressable: uncovered(found.pressable), fields: uncovered(found.fields) };
}
