/** The few things that the views need beside Preact. */
import { render, type ComponentChildren } from 'preact';
import './direction';

/** `true` sets an empty attribute, and `false` or `undefined` leaves it out. */
type Attributes = Record<string, string | boolean | undefined>;

/** Matches while a dialog lies over the story: SugarCube's, or the author's own. */
export const STORY_DIALOG = '#ui-dialog.open,html[data-dialog],dialog[open]';

/** The value of a `data-` attribute that is either there or not. Preact would write `false` out. */
export const flag = (isOn: unknown): '' | undefined => (isOn ? '' : undefined);

/** The element that an event happened on, or the nearest around it, that matches `selector`. */
export const closestTo = ({ target }: Event, selector: string): HTMLElement | null =>
  target instanceof Element ? target.closest(selector) : null;

/** Touches only those that differ, since each change has the styles worked out again. */
export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    const text = typeof value === 'string' ? value : flag(value);
    if (text === undefined) element.removeAttribute(name);
    else if (text !== element.getAttribute(name)) element.setAttribute(name, text);
  }
}

export const afterPaint = (task: () => void): void => void requestAnimationFrame(() => setTimeout(task));

/** A real element, with `content` drawn in it once. */
export function makeElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  content?: ComponentChildren,
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  if (content) render(content, element);
  return element;
}

/** For each element that has been drawn in, what takes the records of the edits made since. */
const editsIn = new WeakMap<Element, () => MutationRecord[]>();

function watchEdits(root: Element): () => MutationRecord[] {
  const edits: MutationRecord[] = [];
  const observer = new MutationObserver((records) => edits.push(...records));
  observer.observe(root, { childList: true, subtree: true });
  return () => [...edits.splice(0), ...observer.takeRecords()];
}

function undoEdit({ target, addedNodes, removedNodes, nextSibling }: MutationRecord): void {
  // A cue outlasts a drawing, and removes itself.
  const first = addedNodes[0] ?? removedNodes[0];
  if (first instanceof Element && first.matches('.hm-cue')) return;
  // The text of a log is never updated, and putting it back would have it read out again.
  if (target instanceof Element && target.closest('[role=log]')) return;
  // Nor is the markup of an author's layout ours to keep, but for the parts in it.
  if (target instanceof Element && target.closest('.hm-own,.haymaker-part')?.matches('.hm-own')) return;
  for (const node of addedNodes) if (node.parentNode === target) target.removeChild(node);
  for (const node of removedNodes) target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
}

/**
 * Makes `root` show `content` at once, changing only what differs. It first undoes what others have added or removed:
 * a browser's translator replaces text nodes, and Preact would go on updating the ones that have left the page.
 */
export function draw(root: Element, content?: ComponentChildren): void {
  const takeEdits = editsIn.get(root) ?? watchEdits(root);
  editsIn.set(root, takeEdits);
  takeEdits().reverse().forEach(undoEdit);
  render(content, root);
  takeEdits();
}
