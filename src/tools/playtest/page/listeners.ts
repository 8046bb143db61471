/** What the story listens for, and where. Any element may be a control. */
import type { JQueryHandler, PageWindow, StoryNames } from './watch-page';

export const POINTING = ['mouseover', 'mouseenter', 'pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'];
export const TYPING = ['keydown', 'keypress', 'keyup'];
const HEARD = new Set([...POINTING, ...TYPING]);
/** SugarCube's own. */
const NOT_THE_STORYS = /outline|macro-type|dialog|debug/;

interface Listener {
  type: string;
  callback: unknown;
  /** It was added before the first passage. */
  isEarly: boolean;
}

export class Listeners {
  private readonly added = new WeakMap<EventTarget, Listener[]>();
  jQuery?: StoryNames['jQuery'];

  /** Make it before any of the page's scripts run. */
  constructor(window: PageWindow, hasStarted: () => boolean) {
    const { added } = this;
    const { prototype } = window.EventTarget;
    const { addEventListener, removeEventListener } = prototype;
    prototype.addEventListener = function (this: EventTarget | undefined, type, callback, options) {
      const target = this ?? window;
      // One that captures only watches what goes to others.
      if (HEARD.has(type) && options !== true)
        added.set(target, [...(added.get(target) ?? []), { type, callback, isEarly: !hasStarted() }]);
      addEventListener.call(target, type, callback, options);
    };
    prototype.removeEventListener = function (this: EventTarget | undefined, type, callback, options) {
      const target = this ?? window;
      const kept = added.get(target)?.filter((each) => each.type !== type || each.callback !== callback);
      if (kept) added.set(target, kept);
      removeEventListener.call(target, type, callback, options);
    };
  }

  /** For the pack's own, which is no sign that the story wants a key. */
  forgetOne(target: EventTarget, type: string): void {
    const all = this.added.get(target) ?? [];
    const one = all.find((each) => each.type === type && each.callback !== this.jQuery?._data(target).handle);
    this.added.set(
      target,
      all.filter((each) => each !== one),
    );
  }

  /** A listener of jQuery's stands for all the handlers that were given to jQuery. */
  private handlers(target: EventTarget, types: string[], isWanted: (plain: Listener) => boolean): JQueryHandler[] {
    return (this.added.get(target) ?? []).flatMap((listener) => {
      if (!types.includes(listener.type)) return [];
      const data = this.jQuery?._data(target);
      if (listener.callback !== data?.handle) return isWanted(listener) ? {} : [];
      return data?.events?.[listener.type]?.filter(({ namespace = '' }) => !NOT_THE_STORYS.test(namespace)) ?? [];
    });
  }

  hears(target: EventTarget, types: string[], isWanted: (plain: Listener) => boolean = () => true): boolean {
    return (
      !!Reflect.get(target, `on${types.at(-1)}`) ||
      this.handlers(target, types, isWanted).some(({ selector }) => !selector)
    );
  }

  /** The selectors of the elements inside it whose clicks it answers. */
  delegatedBy(target: EventTarget): string[] {
    return this.added.has(target)
      ? this.handlers(target, ['click', 'mousedown'], () => false).flatMap(({ selector }) => selector ?? [])
      : [];
  }
}
