/**
 * `onclick` and its kind take functions. `true` sets an empty attribute and `false` or `undefined` leaves it out,
 * except that `aria-` attributes spell booleans out. `key` tells siblings apart for `patch`.
 */
export type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => unknown)>;

/** A string is always text, never markup. Empty strings, `false` and nullish values are left out. */
export type Child = View | Node | string | number | false | null | undefined | readonly Child[];

/** A description of an element, far cheaper to make and compare than the element itself. */
export interface View {
  tag: string;
  attributes: Attributes;
  children: Child[];
}

const drawn = new WeakMap<Node, View>();

/** Describes an element, for `patch`. */
export function view(tag: string, attributes: Attributes = {}, ...children: Child[]): View {
  return { tag, attributes, children };
}

/** Makes a real element. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  update(element, { tag, attributes, children });
  return element;
}

function set(element: Element, name: string, value: Attributes[string]): void {
  const isSwitch = typeof value === 'boolean' && !name.startsWith('aria-');
  if (name.startsWith('on')) Reflect.set(element, name, value ?? null);
  else if (value === undefined || (isSwitch && !value)) element.removeAttribute(name);
  else if (name !== 'key') element.setAttribute(name, isSwitch ? '' : String(value));
}

function update(element: Element, next: View): void {
  const before = drawn.get(element)?.attributes ?? {};
  const { attributes } = next;
  for (const name in before) if (!(name in attributes)) set(element, name, undefined);
  for (const name in attributes) if (attributes[name] !== before[name]) set(element, name, attributes[name]);
  drawn.set(element, next);
  patch(element, next.children);
}

function flatten(child: Child, flat: (View | Node | string)[]): (View | Node | string)[] {
  if (Array.isArray(child)) for (const each of child) flatten(each, flat);
  else if (child || child === 0) flat.push(typeof child === 'object' ? (child as View | Node) : String(child));
  return flat;
}

/** Views stand for the same element when they share a tag and a key or, with no key, a tag and a class. */
function fits(node: Node, { tag, attributes }: View): boolean {
  const old = drawn.get(node);
  const telling = attributes.key === undefined ? 'class' : 'key';
  return old?.tag === tag && old.attributes[telling] === attributes[telling];
}

/**
 * Makes `parent` hold `children`, touching only what differs, so that focus, scrolling and transitions survive.
 * A `view` updates the element that stands for it; a real node is put in place as it is.
 */
export function patch(parent: Node, ...children: Child[]): void {
  let cursor: Node | null = parent.firstChild;
  const removeUpTo = (stop: Node | null): void => {
    while (cursor && cursor !== stop) {
      const stale: Node = cursor;
      cursor = stale.nextSibling;
      parent.removeChild(stale);
    }
  };
  for (const child of flatten(children, [])) {
    let node: Node | null = cursor;
    if (typeof child === 'string') {
      if (node?.nodeName !== '#text') node = document.createTextNode(child);
      else if (node.nodeValue !== child) node.nodeValue = child;
    } else if ('tag' in child) {
      while (node && !fits(node, child)) node = node.nextSibling;
      update((node ??= document.createElement(child.tag)) as Element, child);
    } else node = child;
    // Moving a node would drop its focus, so what stands in its way goes instead.
    if (node.parentNode === parent) {
      removeUpTo(node);
      cursor = node.nextSibling;
    } else parent.insertBefore(node, cursor);
  }
  removeUpTo(null);
}

/** Sets `data-` attributes, as a view's are set, touching only those that differ. */
export function mark(element: HTMLElement, data: Record<string, string | boolean | undefined>): void {
  for (const [name, value] of Object.entries(data)) {
    const text = value === true ? '' : value === false ? undefined : value;
    if (element.dataset[name] !== text) set(element, `data-${name}`, value);
  }
}
