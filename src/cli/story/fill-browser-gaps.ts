import type { DOMWindow } from 'jsdom';

const nothing = (): void => undefined;

/** Gives jsdom what SugarCube and stories expect of a browser, and takes away its ways to the network. */
export function fillBrowserGaps(window: DOMWindow): void {
  // SugarCube waits until the page has a width.
  Object.defineProperty(window.HTMLHtmlElement.prototype, 'clientWidth', { get: () => window.innerWidth });
  Object.assign(window, {
    scroll: nothing,
    scrollTo: nothing,
    scrollBy: nothing,
    focus: nothing,

    matchMedia: (media: string) => ({
      media,
      matches: false,
      addEventListener: nothing,
      removeEventListener: nothing,
      addListener: nothing,
      removeListener: nothing,
    }),
    fetch: () => new window.Promise(nothing),
    WebSocket: undefined,
  });
  // Before 2.37, SugarCube has jQuery search a StoryInterface while that is a fragment.
  Object.assign(window.DocumentFragment.prototype, {
    getElementsByTagName(this: DocumentFragment, name: string) {
      // Not querySelectorAll, which in jsdom would call this in turn.
      return [...this.children].flatMap((child) => [
        ...(name === '*' || child.localName === name.toLowerCase() ? [child] : []),
        ...child.getElementsByTagName(name),
      ]);
    },
  });
  Object.assign(window.XMLHttpRequest.prototype, { send: nothing });
  Object.assign(window.Element.prototype, { scrollIntoView: nothing, scrollTo: nothing });
  Object.assign(window.HTMLMediaElement.prototype, {
    load: nothing,
    pause: nothing,
    play: () => window.Promise.resolve(),
    canPlayType: () => 'maybe',
  });
}
