/** Takes over a page before its scripts run: its chance, its clock, its dialogs and its ways out. */
import { withGlobal } from '@sinonjs/fake-timers';
import { messageOf } from '../../../kernel/mistake';
import type { App } from '../../../play/app';
import type * as SugarCube from '../../../sugarcube/types';
import { alertText } from '../../story/start-log';
import type { Journal } from '../journal';
import { luckScript, SCRIPTS_RUN } from './page-for-runs';

export type PageWindow = Window & typeof globalThis;

interface ShownPassage {
  /** From 2.37. */
  name?: string;
  title: string;
  processText(): string;
}

export interface JQueryHandler {
  selector?: string;
  namespace?: string;
}

/** SugarCube's own names, as the story's scripts see them. */
export interface StoryNames {
  Config: SugarCube.Config & {
    navigation: { override?: unknown };
    history: { maxStates: number };
    passages: { start: string };
  };
  Dialog: SugarCube.Dialog;
  LoadScreen: { lock(): number; unlock(id: number): void };
  Passage: { prototype: ShownPassage };
  Serial: Pick<JSON, 'stringify' | 'parse'>;
  State: SugarCube.State & { getVar(name: string): unknown };
  Story: SugarCube.Story;
  jQuery: {
    (target: Document): {
      on(event: string, handler: (event: { passage: ShownPassage; content: Element }) => void): void;
    };
    _data(target: EventTarget): { handle?: unknown; events?: Partial<Record<string, JQueryHandler[]>> };
    /** Its animations that are under way. */
    timers: unknown[];
  };
  /** Not SugarCube's: whether the story's text shows that it may go back through its history. */
  usesHistory: boolean;
  /** Nor this: whether it may read its own text from the page. */
  readsData: boolean;
  setup: { haymaker?: { tools?: { app: App } } };
}

export interface WatchedPage {
  window: PageWindow;
  /** Undefined until the story's scripts have run. */
  names?: StoryNames;
  /** Moves the page's clock on, and runs the timers that fall due. */
  tick(ms: number): Promise<void>;
  /** Whether a timer that was set in this passage has yet to run. */
  isTiming(): boolean;
  /** Whether any at all has. */
  hasTimers(): boolean;
}

/** Noon on a Wednesday. A story that reads the date gets the same report on any day. */
const START_OF_TIME = Date.UTC(2025, 0, 15, 12);
const PROMISE_TURNS = 8;
const TIMERS = ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] as const;
const FRAMES = ['requestAnimationFrame', 'cancelAnimationFrame'] as const;

function takeOverClock(window: PageWindow, journal: Journal): Pick<WatchedPage, 'tick' | 'isTiming' | 'hasTimers'> {
  const idle = 'requestIdleCallback' in window ? (['requestIdleCallback', 'cancelIdleCallback'] as const) : [];
  const clock = withGlobal(window).install({ now: START_OF_TIME, toFake: [...TIMERS, ...FRAMES, ...idle] });
  window.performance.now = () => clock.now - START_OF_TIME;
  // The library's own Date has another prototype, which SugarCube's shims would try to change.
  window.Date.now = () => clock.now;
  window.Date = new Proxy(window.Date, {
    construct: (Real, values, Made) => Reflect.construct(Real, values.length ? values : [clock.now], Made),
  });
  /** By id, the visit in which each was set. */
  const pending = new Map<unknown, number>();
  for (const name of ['setTimeout', 'setInterval'] as const) {
    const start = (handler: TimerHandler, delay?: number, ...values: unknown[]): unknown => {
      const fire = (): void => {
        if (name === 'setTimeout') pending.delete(id);
        if (typeof handler === 'string') window.eval(handler);
        else handler.apply(window, values);
      };
      // A browser waits this long too, so a timer that sets itself again lets the clock go on.
      const id: unknown = Number(clock[name](fire, Math.max(4, Number(delay) || 0)));
      pending.set(id, journal.run.visits.length);
      return id;
    };
    const clear = (id?: number): void => void (pending.delete(id) && clock.clearTimeout(Number(id)));
    Object.assign(window, { [name]: start, [name.replace('set', 'clear')]: clear });
  }
  return {
    async tick(ms) {
      let isDue = false;
      clock.setTimeout(() => (isDue = true), ms);
      while (!isDue) {
        try {
          clock.next();
        } catch (error) {
          journal.error(messageOf(error));
        }
        // What awaits a timer goes on before the next one, and may set another.
        for (let turn = 0; turn < PROMISE_TURNS; turn++) await undefined;
      }
    },
    hasTimers: () => clock.countTimers() > 0,
    isTiming: () => [...pending.values()].includes(journal.run.visits.length),
  };
}

function answerDialogs(window: PageWindow, journal: Journal): void {
  let uncaught: string | undefined;
  // It captures, to come before SugarCube's handler in a window that an earlier run has used.
  window.addEventListener(
    'error',
    ({ error, message }) => {
      if (message) journal.error((uncaught = error ? messageOf(error) : message));
    },
    true,
  );
  window.alert = (message) => {
    const text = alertText(message);
    // SugarCube makes an alert of an uncaught error too.
    if (text === String(message)) journal.tell({ type: 'text', text });
    else if (!uncaught || !text.includes(uncaught)) journal.error(text);
  };
  window.confirm = () => true;
  window.prompt = (_question, usual) => usual || 'Alex';
  window.console.error = (text) => /^Haymaker\b/.test(String(text)) && journal.error(String(text));
}

/** A request is never answered, as on a line that has gone dead. */
function cutOffNetwork(window: PageWindow, journal: Journal): void {
  const ask = (address: unknown): void => journal.request(String(Reflect.get(Object(address), 'url') ?? address));
  const { open } = window.XMLHttpRequest.prototype;
  Object.assign(window.XMLHttpRequest.prototype, {
    open(this: XMLHttpRequest, method: string, address: string) {
      ask(address);
      open.call(this, method, address, true);
    },
    send: () => undefined,
  });
  class Line extends window.EventTarget {
    readyState = 0;
    send = (): void => undefined;
    close = this.send;
    constructor(address: unknown) {
      super();
      ask(address);
    }
  }
  const fetch = (address: unknown): Promise<never> => new window.Promise(() => ask(address));
  Object.assign(window, { fetch, WebSocket: Line, EventSource: Line, open: () => null });
  Object.assign(window.navigator, { sendBeacon: (address: unknown) => (ask(address), true) });
}

function followStory({ Passage, jQuery }: StoryNames, window: PageWindow, journal: Journal): void {
  const nameOf = ({ name, title }: ShownPassage): string => name ?? title;
  const { processText } = Passage.prototype;
  Passage.prototype.processText = function (this: ShownPassage): string {
    journal.included.add(nameOf(this));
    return processText.call(this);
  };
  jQuery(window.document).on(':passageinit', ({ passage }) => journal.visit(nameOf(passage)));
  jQuery(window.document).on(':enginerestart', () => journal.giveUp('restarted'));
}

/** `onScriptsRun` is called before StoryInit. */
export function watchPage(
  window: PageWindow,
  journal: Journal,
  onScriptsRun: (names: StoryNames) => void,
): WatchedPage {
  window.eval(luckScript(journal.order.luck));
  const page: WatchedPage = { window, ...takeOverClock(window, journal) };
  answerDialogs(window, journal);
  cutOffNetwork(window, journal);
  window.document.addEventListener(SCRIPTS_RUN, (event) => {
    const names: StoryNames = (page.names = Reflect.get(event, 'detail'));
    followStory(names, window, journal);
    onScriptsRun(names);
  });
  return page;
}
