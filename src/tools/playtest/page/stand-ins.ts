/** What a story may use of a browser in the course of a run, and jsdom lacks or a hidden frame is refused. Nothing is drawn, heard or measured. */
import { eyesOn } from './sight';
import { matchesMedia } from './style-rules';
import type { PageWindow } from './watch-page';

const nothing = (): void => undefined;
/** These come by themselves in a browser, and a story may wait for one. */
const ENDS = /^(animationend|transitionend|ended|canplaythrough|load)$/;
const INLINE = /^(a|span|b|i|u|s|em|strong|img|button|input|label|select|code|small|sub|sup)$/;
const USUAL_STYLES: Partial<Record<string, string>> = {
  opacity: '1',
  color: 'rgb(238, 238, 238)',
  'background-color': 'rgba(0, 0, 0, 0)',
  'font-size': '16px',
};
const LETTER_WIDTH = 8;
const TIME_TO_END_MS = 1000;

/** Takes any call, and has any property: a canvas's context, or a web of audio nodes. As a number it is 0. */
function anything(known: object = {}): object {
  const set = new Map<unknown, unknown>([
    ...Object.entries(known),
    ['then', undefined],
    ['length', 0],
    [Symbol.toPrimitive, () => 0],
    [Symbol.iterator, () => [].values()],
  ]);
  const proxy: object = new Proxy(nothing.bind(null), {
    get: (_, name) => (set.has(name) ? set.get(name) : proxy),
    set: (_, name, value) => !!set.set(name, value),
    apply: () => proxy,
  });
  return proxy;
}

function Anything(): object {
  return anything();
}

function animationIn(window: PageWindow, timing?: number | KeyframeAnimationOptions): object {
  const animation = Object.assign(new window.EventTarget(), {
    cancel: nothing,
    finish: nothing,
    pause: nothing,
    play: nothing,
  });
  const finished = new window.Promise<void>((resolve) =>
    window.setTimeout(resolve, Number(typeof timing === 'object' ? timing.duration : timing)),
  ).then(() => {
    Reflect.get(animation, 'onfinish')?.();
    animation.dispatchEvent(new window.Event('finish'));
  });
  return Object.assign(animation, { finished });
}

/** Node's own copy would be made of Node's objects, which SugarCube does not know. */
function copyIn(window: PageWindow, value: unknown): unknown {
  const copy = (each: unknown): unknown => copyIn(window, each);
  if (typeof value !== 'object' || !value) return value;
  if (Array.isArray(value)) return window.Array.from(value, copy);
  if (value instanceof window.Map) return new window.Map(Array.from(value, ([key, each]) => [copy(key), copy(each)]));
  if (value instanceof window.Set) return new window.Set(Array.from(value, copy));
  if (value instanceof window.Date) return new window.Date(value);
  return window.Object.fromEntries(Object.entries(value).map(([key, each]) => [key, copy(each)]));
}

/** jsdom's own styles take most of the time of a large story, so they are worked out only for custom properties. */
function answerForStyles(window: PageWindow): void {
  const look = eyesOn(window.document);
  const { getComputedStyle } = window;
  function valueOf(element: Element, name: string): string {
    const inline: string = Reflect.get(element, 'style')?.getPropertyValue(name) ?? '';
    if (name.startsWith('--')) return getComputedStyle(element).getPropertyValue(name);
    if (name === 'visibility') return look()(element).isInvisible ? 'hidden' : 'visible';
    if (name !== 'display') return inline || (USUAL_STYLES[name] ?? '');
    return inline || (look()(element).display ?? (INLINE.test(element.localName) ? 'inline' : 'block'));
  }
  const hyphenated = (name: string | symbol): string => String(name).replace(/[A-Z]/g, '-$&').toLowerCase();
  window.getComputedStyle = (element) =>
    new Proxy(Object({}), {
      get: (_, name) =>
        name === 'getPropertyValue' ? (asked: string) => valueOf(element, asked) : valueOf(element, hyphenated(name)),
    });
  // This is how jQuery knows what is `:visible`.
  Object.assign(window.Element.prototype, {
    getClientRects(this: Element) {
      return this.isConnected && !look()(this).isGone ? [this.getBoundingClientRect()] : [];
    },
  });
}

/** A browser has only a getter for some of these. */
const put = (target: object, values: object): void =>
  void Object.defineProperties(target, Object.getOwnPropertyDescriptors(values));

export function addStandIns(window: PageWindow): void {
  answerForStyles(window);
  const { document, navigator, Element, HTMLElement } = window;
  const done = (): Promise<void> => window.Promise.resolve();
  const { matchMedia } = window;
  class Observer {
    observe: (target: Element) => void = nothing;
    unobserve = nothing;
    disconnect = nothing;
  }
  put(window, {
    AudioContext: Anything,
    Path2D: Anything,
    SpeechSynthesisUtterance: Anything,
    speechSynthesis: anything(),
    ResizeObserver: Observer,
    IntersectionObserver: class extends Observer {
      constructor(tell: (entries: object[], observer: Observer) => void) {
        super();
        this.observe = (target) =>
          window.setTimeout(() => tell([{ target, isIntersecting: true, intersectionRatio: 1 }], this));
      }
    },
    TextDecoder,
    TextEncoder,
    matchMedia: (media: string) => ({ ...matchMedia(media), matches: matchesMedia(media) }),
    structuredClone: (value: unknown) => copyIn(window, value),
  });
  Object.assign(window.URL, { createObjectURL: () => 'blob:', revokeObjectURL: nothing });
  put(navigator, { vibrate: nothing, getGamepads: () => [], clipboard: { writeText: done } });
  put(document, {
    fonts: { ready: done(), load: done, add: nothing, check: () => true },
    execCommand: nothing,
    exitFullscreen: done,
  });
  Object.assign(window.HTMLCanvasElement.prototype, {
    getContext(this: HTMLCanvasElement) {
      return anything({
        canvas: this,
        measureText: (text: unknown) => ({ width: LETTER_WIDTH * String(text).length }),
      });
    },
    toDataURL: () => 'data:,',
  });
  Object.assign(window.HTMLDialogElement.prototype, {
    show(this: HTMLDialogElement) {
      this.open = true;
    },
    showModal(this: HTMLDialogElement) {
      this.open = true;
      this.style.cssText += 'position:fixed;width:100%;height:100%;z-index:2147483647';
    },
    close(this: HTMLDialogElement) {
      this.open = false;
      this.dispatchEvent(new window.Event('close'));
    },
  });
  Object.assign(Element.prototype, {
    animate: (_: unknown, timing?: number | KeyframeAnimationOptions) => animationIn(window, timing),
    getAnimations: () => [],
    requestFullscreen: done,
    scroll: nothing,
    scrollBy: nothing,
    addEventListener(this: Element, ...[type, listener, options]: Parameters<EventTarget['addEventListener']>) {
      window.EventTarget.prototype.addEventListener.call(this, type, listener, options);
      if (!ENDS.test(type) || /^(script|link|iframe)$/.test(this.localName)) return;
      const end = (): unknown => typeof listener === 'function' && listener.call(this, new window.Event(type));
      window.setTimeout(() => this.isConnected && end(), TIME_TO_END_MS);
    },
  });
  Object.defineProperty(HTMLElement.prototype, 'innerText', {
    ...Object.getOwnPropertyDescriptor(window.Node.prototype, 'textContent'),
  });
}
