/** Notes all that a story could leave behind in its window, and puts it back. */
import type { DOMWindow } from 'jsdom';

type Properties = Map<string | symbol, PropertyDescriptor>;

const isObject = (value: unknown): value is object => Object(value) === value;

function propertiesOf(object: object): Properties {
  const properties: Properties = new Map();
  for (const key of Reflect.ownKeys(object)) {
    // A window in Node lists inherited keys too.
    const property = Reflect.getOwnPropertyDescriptor(object, key);
    if (property) properties.set(key, property);
  }
  return properties;
}

const valuesOf = (object: object): object[] =>
  [...propertiesOf(object)].flatMap(([key, { value }]) => (/^_/.test(String(key)) ? [] : [value])).filter(isObject);

/** Node leaves these out of a window's keys. Stories and stand-ins add to them. */
const INTERFACES = (
  'EventTarget Event Node NodeList Document DocumentFragment Element HTMLElement HTMLCollection HTMLCanvasElement ' +
  'HTMLDialogElement HTMLInputElement HTMLMediaElement Storage URL XMLHttpRequest'
).split(' ');

/** The globals, their prototypes, and jQuery's tables. */
function objectsOf(window: DOMWindow): Set<object> {
  const { document, navigator, history, performance, crypto, screen } = window;
  const globals = [...valuesOf(window), ...INTERFACES.map((name) => window[name])];
  const prototypes = globals.map((each) => Reflect.get(each, 'prototype')).filter(isObject);
  const tables = valuesOf(window.jQuery);
  const shared = [window, document, document.documentElement, navigator, history, performance, crypto, screen];
  return new Set([...shared, ...globals, ...prototypes, ...tables, ...tables.flatMap(valuesOf)]);
}

function putBack(object: object, properties: Properties, spared: Set<unknown> | undefined): boolean {
  const added = Reflect.ownKeys(object).filter((key) => !properties.has(key) && !spared?.has(key));
  if (!added.every((key) => Reflect.deleteProperty(object, key))) return false;
  for (const [key, was] of properties) {
    const is = Reflect.getOwnPropertyDescriptor(object, key);
    const isSame = is && Object.is(is.value, was.value) && is.get === was.get && is.set === was.set;
    if (!isSame && !Reflect.defineProperty(object, key, was)) return false;
  }
  return true;
}

/** Listeners and observers on what outlasts a run. */
function trackListening(window: DOMWindow): () => void {
  const undoings: (() => void)[] = [];
  const { addEventListener, removeEventListener } = window.EventTarget.prototype;
  const { observe } = window.MutationObserver.prototype;
  const lasting: EventTarget[] = [window, window.document, window.document.documentElement];
  window.EventTarget.prototype.addEventListener = function (this: EventTarget | undefined, ...given) {
    const target = this ?? window;
    addEventListener.apply(target, given);
    if (lasting.includes(target)) undoings.push(() => removeEventListener.apply(target, given));
  };
  window.MutationObserver.prototype.observe = function (this: MutationObserver, ...given) {
    observe.apply(this, given);
    undoings.push(() => this.disconnect());
  };
  const handlers = lasting.flatMap((target) => {
    const keys: string[] = [];
    for (const key in target) if (key.startsWith('on')) keys.push(key);
    return keys.map((key) => [target, key] as const);
  });
  return () => {
    for (const undo of undoings.splice(0)) undo();
    for (const [target, key] of handlers) if (Reflect.get(target, key)) Reflect.set(target, key, null);
  };
}

export interface KeptGlobals {
  /**
   * Call it after SugarCube's own script. What that has added to the built-in types stays, for its next start to
   * replace: to take a method off `Array.prototype` throws away all the code that has been compiled.
   */
  spareAdditions(): void;
  /** False if something could not be put back. */
  restore(): boolean;
}

export function keepGlobals(window: DOMWindow): KeptGlobals {
  const stopListening = trackListening(window);
  const { href } = window.location;
  const kept = new Map([...objectsOf(window)].map((object) => [object, propertiesOf(object)]));
  const builtIn = ['Array', 'String', 'Number', 'Function', 'Map', 'Set', 'RegExp', 'Date', 'Math', 'JSON'];
  let spared: Map<object, Set<unknown>> | undefined;
  return {
    spareAdditions() {
      const types = builtIn.flatMap((name) => [window[name], window[name].prototype]).filter(isObject);
      spared ??= new Map(types.map((object) => [object, new Set(Reflect.ownKeys(object))]));
    },
    restore() {
      stopListening();
      window.jQuery?.fx.stop();
      if (![...kept].every(([object, properties]) => putBack(object, properties, spared?.get(object)))) return false;
      for (const storage of [window.localStorage, window.sessionStorage]) storage.clear();
      window.history.replaceState(null, '', href);
      return true;
    },
  };
}
