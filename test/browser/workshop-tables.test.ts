import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { checked, drop, keptText, pick, shownText, useWorkshop } from '../workshop/in-chromium';

const { open } = useWorkshop();

const START = ':: Start\n<<fight "you" vs "wolf">>\n';
const STORY = `:: StoryInit\n\n<<set $a to 1>>\n  <<stat "luck">><<fighter "you" like "wolf" name "Al">>\n\n${START}`;

const paste = (page: Page, text: string) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
    document.querySelector('.cm-content')!.dispatchEvent(event);
  }, text);

test('a dropped table joins the story after its stats, and a newer copy takes its place', async () => {
  const page = await open(STORY);
  await drop(page, 'Fighters.csv', 'ID;Name;Luck;Wounds\nwolf;Greyfang;2;1\n');
  await checked(page);
  expect(await keptText(page)).toContain('<<stat "luck">>\n<<include "Fighters.csv">>\n<<fighter "you"');
  expect(await page.textContent('.verdict')).toMatch(/^Found no mistakes/);
  expect(await shownText(page)).toContain('Greyfang');

  await drop(page, 'Fighters.csv', 'id,attacks\n\nwolf,bight\n');
  await pick(page, /^Add it to the story/);
  await page.getByText('row 3, column attacks').waitFor({ state: 'attached' });
  expect((await keptText(page)).match(/Greyfang|<<include|haymaker-fighter/g)).toEqual([
    '<<include',
    'haymaker-fighter',
  ]);
});

test('a table with a mistake changes nothing, and one with another name is asked about', async () => {
  const page = await open(START);
  await drop(page, 'beasts.csv', 'id,health\nwolf,0');
  await pick(page, 'Fighters');
  expect(await page.textContent('dialog')).toContain('row 2, column health: It needs a whole number');
  expect(await keptText(page)).toBe(START);
});

test('pasted cells become macros, and other text with tabs stays as it is', async () => {
  const page = await open(START);
  await paste(page, 'id\tname\r\nyou\t\r\nwolf\tGreyfang\r\n');
  await pick(page, 'Fighters');
  await checked(page);
  expect(await keptText(page)).toBe(
    `${START}\n:: StoryInit\n<<haymaker-fighter "you">>\n<<haymaker-fighter "wolf" name "Greyfang">>\n`,
  );
  expect(await shownText(page)).toContain('Greyfang');
  await paste(page, 'one\ttwo\nthree\tfour');
  expect(await keptText(page)).toContain('one\ttwo');
});

test('a story opens together with its tables', async () => {
  const page = await open();
  const files = {
    'a.twee': START,
    'fighters.csv': 'id,name,has\nyou,,mail\nwolf,Greyfang,',
    'gear.csv': 'id,boost\nmail,armor 1',
  };
  await page.setInputFiles(
    'input[type=file]',
    Object.entries(files).map(([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })),
  );
  await page.getByText('Opened "').waitFor();
  await checked(page);
  expect(await shownText(page)).toContain('Greyfang');
});
