/** axe gives up on gradients and see-through panels, so this reads the pixels behind each piece of text. */
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { FIGHTS, NEXT, openFight, playThrough } from '../view/in-chromium';

const PAGES = {
  'SugarCube’s own page': '',
  'a mid-tone page with dark text': 'body { background: #b0601c; color: #000 }',
  'a mid-tone page with light text': 'body { background: #2f6fb5; color: #fff }',
  'a light page with buttons of its own':
    'body { background: #fff; color: #222 } #passages button { color: #fff; background: #246 }',
};

const INVISIBLE = '.haymaker, .haymaker * { -webkit-text-fill-color: #0000; text-decoration-color: #0000 !important }';

async function faintTexts(page: Page): Promise<string[]> {
  const picture = (await page.screenshot({ style: INVISIBLE })).toString('base64');
  return page.evaluate(async (picture) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true })!;
    canvas.drawImage(image, 0, 0);
    const luminanceAt = (x: number, y: number) => {
      const [red, green, blue] = [...canvas.getImageData(x, y, 1, 1).data].map((channel) =>
        channel < 11 ? channel / 3294 : ((channel / 255 + 0.055) / 1.055) ** 2.4,
      );
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    const faint: string[] = [];
    const texts = document.createTreeWalker(document.querySelector('.haymaker')!, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode());) {
      const element = text.parentElement!;
      const range = new Range();
      range.selectNode(text);
      const { left, top, height } = range.getClientRects()[0] ?? new DOMRect();
      const [x, y] = [Math.round(left + 3), Math.round(top + height / 2)];
      const shows = element.clientWidth !== 1 && element.contains(document.elementFromPoint(x, y));
      if (!text.textContent!.trim() || !shows) continue;
      const ground = luminanceAt(x, y);
      canvas.globalAlpha = Number(getComputedStyle(element.closest('button, .hm-entry') ?? element).opacity);
      canvas.fillStyle = getComputedStyle(element).color;
      canvas.fillRect(x, y, 1, 1);
      const ratio = luminanceAt(x, y) / ground;
      if (Math.max(ratio, 1 / ratio) < 4.5) faint.push(`${text.textContent} ${Math.max(ratio, 1 / ratio).toFixed(1)}`);
    }
    return faint;
  }, picture);
}

test.each(Object.entries(PAGES))('on %s, all text has a contrast of 4.5 to 1', async (_, css) => {
  const page = await openFight(FIGHTS['stance duel'], `:: Look [stylesheet]\n${css}`);
  for (let round = 0; round < 3; round++) await page.$eval(NEXT, (button: HTMLElement) => button.click());
  await page.getByRole('button', { name: 'Surge' }).click();
  expect(await faintTexts(page)).toEqual([]);
  await playThrough(page);
  await page.hover('.haymaker-primary');
  expect(await faintTexts(page)).toEqual([]);
});
