/** The course of a fight as facts that a release promises: no wording of summaries or dice, and no layout. */
import { expect } from 'vitest';
import type { Page } from '../support/story';

const EVENTS = [':fightstart', ':fightturn', ':fightend', ':tournamentend'];
const POWERS = ['Double', 'Hinder', 'Surge', 'Disarm', 'Heal'];
const MOST_PRESSES = 400;

export interface Step {
  /** The power switched on first, if any, then the names of the choices and which was taken. */
  power?: string;
  offered: string[];
  took?: number;
  /** The rest is what followed. */
  meters: number[];
  events: [string, object][];
  flavor: string[];
}

export interface Course {
  steps: Step[];
  variables: Record<string, unknown>;
}

/** SugarCube lists passages by name up to 2.36, and as written from 2.37. A seed picks alike only where those agree. */
function inNameOrder(twee: string): string {
  const nameOf = (passage: string) => /^:: (.*?) *([[{].*)?$/m.exec(passage)![1];
  const passages = twee.split(/^(?=:: )/m).map((passage) => `${passage.trimEnd()}\n\n`);
  return passages.sort((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1)).join('');
}

/** The story with each flavor paragraph signed, so that the log says which was picked, and on which turn. */
export function withSignedFlavor(twee: string): string {
  return inNameOrder(twee).replace(
    /^(:: (.+?) \[flavor.*\n)([^]*?)(?=\n+::|\n*$(?![^]))/gm,
    (_, header, name, text: string) => {
      const signed = text.split('\n\n').map((line, index) => `${line} «${name} ${index + 1}, <<= _exchange.turn>>»`);
      return header + signed.join('\n\n');
    },
  );
}

/** Starts listening. What it returns gives all that has happened since it was last called. */
export function watchCourse(page: Page): () => Pick<Step, 'meters' | 'events' | 'flavor'> {
  const heard: Step['events'] = [];
  let logged: string[] = [];
  for (const type of EVENTS) {
    page.document.addEventListener(type, (event) => {
      heard.push([type, JSON.parse(JSON.stringify((event as CustomEvent).detail))]);
    });
  }
  return () => {
    const before = logged;
    logged = [...page.log().matchAll(/«(.+?)»/g)].map(([, signature]) => signature);
    const isOld = (signature: string) => before.includes(signature) && before.splice(before.indexOf(signature), 1);
    return { meters: Object.values(page.meters()), events: heard.splice(0), flavor: logged.filter((it) => !isOld(it)) };
  };
}

function switchOn(page: Page, power: string): string | undefined {
  const toggle = [...page.document.querySelectorAll<HTMLElement>('.haymaker button[aria-pressed="false"]')].find(
    (button) => button.textContent.startsWith(power) && !button.matches('[aria-disabled="true"]'),
  );
  toggle?.click();
  return toggle && power;
}

/** A choice's text starts with its name, which is all that is pinned of it. */
function namesOf(choices: HTMLElement[], pinned: string[] = []): string[] {
  return choices.map(({ textContent, firstChild }, index) =>
    textContent.startsWith(pinned[index]) ? pinned[index] : (firstChild?.textContent ?? ''),
  );
}

/** Plays by a fixed habit that varies its choices, until `done`. */
export async function playCourse(
  page: Page,
  news: ReturnType<typeof watchCourse>,
  done: () => unknown,
  pinned?: Course,
): Promise<Course> {
  const steps: Step[] = [{ offered: [], ...news() }];
  while (!done()) {
    const at = steps.length;
    expect(at, `It never finishes. ${page.problems()}`).toBeLessThan(MOST_PRESSES);
    const power = at % 2 ? undefined : switchOn(page, POWERS[(at / 2) % POWERS.length]);
    const choices = page.choices();
    const offered = namesOf(choices, pinned?.steps[at]?.offered);
    const took = choices.length ? ((at * at * 7 + at * 3) % 17) % choices.length : undefined;
    (choices[took ?? -1] ?? page.document.querySelector('.passage .haymaker-primary')).click();
    const thinking = page.api.strings['fight.thinking'];
    while (page.text().includes(thinking)) await new Promise((resume) => setTimeout(resume, 10));
    steps.push({ power, offered, took, ...news() });
  }
  const { potions, last, cup } = page.variables;
  return JSON.parse(JSON.stringify({ steps, variables: { potions, last, cup } }));
}
