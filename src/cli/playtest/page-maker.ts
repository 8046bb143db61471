/**
 * A page for each run. Code that has run before is three times as fast, and that is lost with its window. So where the
 * story allows it, one window is emptied, and SugarCube and the story start in it again.
 */
import type { DOMWindow } from 'jsdom';
import { PACK_STARTER } from '../../packing/link';
import { makePage, type PageOptions } from '../story/make-page';
import { keepGlobals, type KeptGlobals } from './keep-globals';
import type { PageToPlay } from './thread-lanes';

type RunOptions = Required<Pick<PageOptions, 'prepare' | 'onRejection' | 'onMissingScript' | 'onNavigation'>>;

interface KeptWindow {
  window: DOMWindow;
  globals: KeptGlobals;
  /** The page's root, with its scripts emptied. */
  template: Element;
  scripts: string[];
}

/** Built-ins that the page's libraries replace, by mistake, with slower ones that do the same. */
const SHIMMED = 'Object, Math, Number, Reflect, String.prototype, Set.prototype';
/** As `speedUpBuiltIns`, for those that a story does not replace. */
const MORE_CONSTANTS = 'const { Error, JSON, Map, Reflect, RegExp, Set, Symbol, WeakMap } = window;';

/**
 * While `run` runs, what is defined on the window can be deleted again. Nothing is defined on `RegExp.prototype`, as that
 * makes every pattern slow.
 */
function leniently(window: DOMWindow, run: () => void): void {
  const { defineProperty } = window.Object;
  const lenient = (object: object, key: PropertyKey, property: PropertyDescriptor): object =>
    object === window.RegExp.prototype
      ? object
      : defineProperty(object, key, object === window ? { ...property, configurable: true } : property);
  Object.assign(window.Object, { defineProperty: lenient });
  try {
    run();
  } finally {
    Object.assign(window.Object, { defineProperty });
  }
}

function runLibraries(window: DOMWindow, code: string): void {
  const shimmed: object[] = Object(window.eval(`[${SHIMMED}]`));
  const natives = shimmed.map((object) => Object.getOwnPropertyDescriptors(object));
  const { Date, document } = window;
  leniently(window, () => window.eval(code));
  shimmed.forEach((object, place) => Object.defineProperties(object, natives[place]));
  window.Date = Date.prototype.constructor = Date;
  document.head.append(Object.assign(document.createElement('script'), { text: MORE_CONSTANTS }));
}

function copyAttributes(from: Element, to: Element): void {
  for (const name of to.getAttributeNames()) to.removeAttribute(name);
  for (const { name, value } of from.attributes) to.setAttribute(name, value);
}

export class PageMaker {
  private kept?: KeptWindow;
  private last?: DOMWindow;
  private current?: RunOptions;

  constructor(private readonly page: PageToPlay) {}

  private make(html: string, prepare?: RunOptions['prepare']): Promise<DOMWindow> {
    const { folders, pack } = this.page;
    this.last?.close();
    return makePage(html, {
      folders,
      onRejection: (message) => this.current?.onRejection(message),
      onMissingScript: (address) => this.current?.onMissingScript(address),
      onNavigation: () => this.current?.onNavigation(),
      prepare: (window) => {
        this.last = window;
        if (pack) Object.defineProperty(window, PACK_STARTER, { value: window.eval(pack) });
        prepare?.(window);
      },
    });
  }

  private async makeToKeep(): Promise<KeptWindow> {
    const window = await this.make('<!DOCTYPE html>');
    const template = new window.DOMParser().parseFromString(this.page.html, 'text/html').documentElement;
    const elements = [...template.querySelectorAll('script[id^="script-"]')];
    const [libraries, ...scripts] = elements.map(({ textContent }) => textContent ?? '');
    for (const element of elements) element.replaceChildren();
    runLibraries(window, libraries);
    // As the libraries leave it.
    template.setAttribute('data-init', 'loading');
    // jQuery is ready only after a timer of the window's own.
    await new Promise((resolve) => window.jQuery(resolve));
    return { window, template, scripts, globals: keepGlobals(window) };
  }

  async open(options: RunOptions): Promise<void> {
    this.current = options;
    if (!this.page.canShareWindow) return void (await this.make(this.page.html, options.prepare));
    const { window, globals, template, scripts } = (this.kept = this.kept?.globals.restore()
      ? this.kept
      : await this.makeToKeep());
    const { document } = window;
    copyAttributes(template, document.documentElement);
    document.documentElement.replaceChildren(
      ...Array.from(template.children, (part) => document.importNode(part, true)),
    );
    options.prepare(window);
    for (const code of scripts) leniently(window, () => window.eval(code));
    globals.spareAdditions();
  }
}
