import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { inRoot } from '../../build/paths';
import { stringsOf } from '../../src/cli/strings';
import { buildTwee, openHtml, type Page } from '../support/story';
import { transliterated } from '../support/translate';

const STORY = inRoot('test', 'fixtures', 'every-game.twee');
const twee = readFileSync(STORY, 'utf8');
let html: string;

beforeAll(async () => {
  const { table } = await stringsOf([STORY], { language: 'ru' });
  html = buildTwee(twee, { script: `setup.haymaker.strings = ${JSON.stringify(transliterated(table, 'ru'))};` });
});

/** The Latin words on the page and in its labels, each with what stands around it. Dice are the same in any language. */
function english({ document, window }: Page): string[] {
  const root = document.querySelector('.passage')!;
  const texts = [...root.querySelectorAll('*')].flatMap((element) => [
    ...['aria-label', 'aria-valuetext', 'title', 'data-hint', 'data-text'].map((name) => element.getAttribute(name)),
    ...[...element.childNodes].map((node) => (node instanceof window.Text ? node.data : null)),
  ]);
  return texts.filter((text): text is string => /[a-z]/i.test(text?.replace(/\d*d\d+(k[hl]\d+)?/g, '') ?? ''));
}

const PASSAGES = [...twee.matchAll(/^:: (?!Story|Start)(\w+)/gm)].map(([, name]) => name);

test.each(PASSAGES)('with all that `strings` prints translated, %s shows no English', async (passage) => {
  const page = await openHtml(html);
  page.go(passage);
  const press = (selector: string): void => page.document.querySelector<HTMLElement>(selector)?.click();
  const found = new Set<string>();
  const look = (): void => english(page).forEach((text) => found.add(text));
  press('[data-action=show-dice], [data-action=dice]');
  for (let turn = 0; turn < 30; turn++) {
    look();
    if (turn % 10 === 0) {
      press('[data-action=rules]');
      look();
      press('[data-action=close]');
    }
    const choices = page.choices();
    if (choices.length) choices[(turn * 7) % choices.length].click();
    else if (!page.result()) press('.haymaker-sheet button:not([aria-disabled])');
  }
  expect([...found]).toEqual([]);
  expect(page.problems()).toEqual([]);
});
