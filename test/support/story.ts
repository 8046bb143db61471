import type { DOMWindow } from 'jsdom';
import { afterEach, expect } from 'vitest';
import { bootStory, type BootedStory } from '../../src/cli/story/boot-story';
import { buildTwee, type BuildOptions } from './build-html';
import { fixLuck } from './luck';
import { savesOf } from './saves';

export { buildFolder, buildTwee, format, packText, type BuildOptions } from './build-html';

export interface OpenOptions {
  /** What sessionStorage and localStorage hold at the start. */
  session?: Record<string, string>;
  local?: Record<string, string>;
  /** Runs before the page's scripts. */
  prepare?: (window: DOMWindow) => void;
  /** Leaves the page open after the test, to share it. Close it yourself. */
  keep?: boolean;
}

const MAX_TURNS = 5000;

const openPages = new Set<BootedStory>();
/** Each page of a test has other luck, a reloaded one too. */
let openedInTest = 0;
afterEach(() => {
  openedInTest = 0;
  for (const page of openPages) page.close();
  openPages.clear();
});

const textOf = (element: Element | null) => (element?.textContent ?? '').replace(/\s+/g, ' ').trim();
const isEnabled = (element: Element) => !element.matches('[aria-disabled="true"], [disabled]');

/** The control with just that text, or else the first that starts with it, or else the first that holds it. */
function findByText(controls: HTMLElement[], text: string | RegExp): HTMLElement {
  const tests: ((own: string) => boolean)[] =
    typeof text === 'string'
      ? [(own) => own === text, (own) => own.startsWith(text), (own) => own.includes(text)]
      : [(own) => text.test(own)];
  for (const test of tests) {
    const found = controls.find((control) => test(textOf(control)));
    if (found) return found;
  }
  throw new Error(`Nothing to click for ${text}. There is: ${controls.map(textOf).join(' | ') || 'nothing'}`);
}

function pageOf(booted: BootedStory, html: string, options: OpenOptions) {
  const { window, errors, warnings } = booted;
  const { document, SugarCube: sugarcube } = window;
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];

  const page = {
    window,
    document,
    sugarcube,
    warnings,
    ...savesOf(window),
    get variables() {
      return sugarcube.State.variables;
    },
    /** The name of the passage on show. */
    get passage(): string {
      return sugarcube.State.passage;
    },
    get api() {
      return sugarcube.setup.haymaker;
    },
    /** The text of the first element that matches: by default, the passage. */
    text: (selector = '.passage') => textOf(document.querySelector(selector)),
    /** Console errors, alerts, and the errors shown on the page. */
    problems: () => [...errors, ...all('.error').map(textOf)],
    choices: () => all('.haymaker-choices button').filter(isEnabled),
    choose(choice: string | number = 0) {
      const button = typeof choice === 'number' ? page.choices().at(choice) : findByText(page.choices(), choice);
      if (!button) throw new Error(`There is no choice ${choice}. ${page.problems().join(' ')}`);
      button.click();
    },
    /** Clicks a button or link, looking in the passage before the sidebar. */
    click: (text: string | RegExp) =>
      findByText([...all('.passage :is(a, button)'), ...all('a, button')], text).click(),
    log: () => page.text('[role="log"]'),
    meters: (): Record<string, number> =>
      Object.fromEntries(
        all('[role="meter"]').map((meter) => [
          meter.getAttribute('aria-label'),
          Number(meter.getAttribute('aria-valuenow')),
        ]),
      ),
    /** `win`, `lose` or `draw`, and undefined while the fight goes on. */
    result: () => document.querySelector<HTMLElement>('.haymaker[data-result]')?.dataset.result,
    /** Takes the first choice, or the one that `pick` names, until the fight is over. */
    playToEnd(pick: (choices: HTMLElement[], turn: number) => string | number = () => 0) {
      for (let turn = 0; !page.result(); turn++) {
        if (turn === MAX_TURNS) throw new Error(`The fight is not over after ${MAX_TURNS} turns.`);
        page.choose(pick(page.choices(), turn));
      }
      return page.result()!;
    },
    go: (passage: string): void => void sugarcube.Engine.play(passage),
    back: (): boolean => sugarcube.Engine.backward(),
    forward: (): boolean => sugarcube.Engine.forward(),
    /** Closes this page and gives the one that a reload would show, perhaps of a new edition of the story. */
    reload(edition = html): Promise<Page> {
      for (const type of ['beforeunload', 'pagehide']) window.dispatchEvent(new window.Event(type));
      const storage = { session: { ...window.sessionStorage }, local: { ...window.localStorage } };
      page.close();
      return openHtml(edition, { ...options, ...storage });
    },
    close() {
      openPages.delete(booted);
      booted.close();
    },
  };
  return page;
}

export type Page = ReturnType<typeof pageOf>;

/** Opens a built story in real SugarCube. The page closes itself after the test. */
export async function openHtml(html: string, options: OpenOptions = {}): Promise<Page> {
  const occasion = JSON.stringify(`${expect.getState().currentTestName} ${openedInTest++}`);
  const booted = await bootStory(html, {
    prepare(window) {
      window.eval(fixLuck(occasion));
      for (const [key, value] of Object.entries(options.session ?? {})) window.sessionStorage.setItem(key, value);
      for (const [key, value] of Object.entries(options.local ?? {})) window.localStorage.setItem(key, value);
      options.prepare?.(window);
    },
  });
  if (!options.keep) openPages.add(booted);
  return pageOf(booted, html, options);
}

export const play = async (twee: string, options: BuildOptions & OpenOptions = {}): Promise<Page> =>
  openHtml(buildTwee(twee, options), options);
