import { describe, expect, test } from 'vitest';
import { buttons, clipboardOf, enter, pressOn, type } from './support';

const MARKUP = '<b>Hi</b> *x* [url=a]b[/url] <<set $z to 1>> $gold [[y]]';

describe.each(['brawl', 'stances', 'closed-fists'])('two people playing %s', (rules) => {
  const cellar = `<<fight "you" "dinah" rules "${rules}" humans 2 seed 3 narrate true>>`;

  test('pass the device between secret choices, and the page then holds none', async () => {
    const pages = await Promise.all([0, 1].map(() => enter({ cellar })));
    const handovers = pages.map((page, choice) => {
      expect(page.choices()).toEqual([]);
      page.click('I am Player 1');
      page.choose(choice);
      return page.document.querySelector('.haymaker')!.innerHTML;
    });
    expect(handovers[0]).toBe(handovers[1]);
    expect(JSON.stringify(pages[0].api.current())).toBe(JSON.stringify(pages[1].api.current()));
    expect(pages[0].text()).toContain('Pass to Dinah');
  });

  test('find the handover again after a reload or Back', async () => {
    const first = await enter({ cellar });
    first.click('I am');
    first.choose();
    first.click('I am Dinah');
    const page = await first.reload();
    expect([page.choices(), buttons(page)[0]]).toEqual([[], 'I am Dinah']);
    page.click('I am Dinah');
    page.back();
    page.forward();
    expect(page.choices()).toEqual([]);
  });

  test('read names, not "you", in the log', async () => {
    const page = await enter({ cellar });
    pressOn(page, page.result);
    expect(page.log()).toContain('Player 1');
    expect(page.log()).not.toMatch(/\byour?\b/i);
    expect(page.problems()).toEqual([]);
  });

  test('may tell a round themselves, as text that survives a reload', async () => {
    const first = await enter({ cellar });
    pressOn(first, () => first.document.querySelector('.haymaker textarea'));
    type(first, MARKUP);
    const page = await first.reload();
    expect(page.document.querySelector('textarea')!.value).toBe(MARKUP);
    page.click('Add to the account');
    expect([page.text('.haymaker-told'), page.variables.z]).toEqual([MARKUP, undefined]);
  });
});

test("one person's toggles are gone when the next takes the device", async () => {
  const page = await enter({ cellar: '<<fight "you" "dinah" rules "stances" humans 2>>' });
  const pressed = () => page.document.querySelectorAll('.hm-toggles [aria-pressed="true"]').length;
  page.click('I am');
  page.click('Double');
  expect(pressed()).toBe(1);
  page.choose();
  expect(pressed()).toBe(0);
  page.click('I am Dinah');
  expect([pressed(), page.choices().length]).toEqual([0, 3]);
});

describe('narration', () => {
  const parts = {
    cellar: '<<fight "you" "dinah" narrate true seed 1>>',
    more: ':: Any [flavor hit miss absorbed]\nFlavor.',
  };

  test('takes the place of the flavor line, is kept by the next choice, and is cut at the limit', async () => {
    const page = await enter(parts);
    page.choose();
    type(page, 'x'.repeat(2500));
    page.choose();
    expect(page.log().match(/Flavor\./g)).toHaveLength(1);
    expect(page.text('.haymaker-told')).toHaveLength(2000);
  });

  test('keeps a whole account, longer than the usual log', async () => {
    const page = await enter({ ...parts, init: '<<fighter "you" health 900>><<fighter "dinah" health 900>>' });
    for (let turn = 0; turn < 70; turn++) page.choose();
    expect(page.variables.haymaker.fight.log).toHaveLength(71);
  });

  test('is copied as Markdown and as BBCode that show it as typed', async () => {
    const page = await enter(parts);
    const copied = clipboardOf(page);
    page.choose();
    type(page, MARKUP);
    page.click('Export');
    page.click('Copy as Markdown');
    page.click('Copy as BBCode');
    expect(copied[0]).toContain(String.raw`\<b\>Hi\</b\> \*x\* \[url=a\]b\[/url\]`);
    expect(copied[1]).not.toContain('[url=a]');
    expect(copied[1].replaceAll('[b][/b]', '')).toContain(MARKUP);
    expect(copied[0]).toMatch(/^# You against Dinah\n[^]*\*\*Round 1\*\*/);
  });
});
