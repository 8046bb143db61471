import { launchChromium } from '../browser';
import { PHONE, type Tab } from './tab';

export async function chromiumTab(): Promise<Tab> {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: PHONE, offline: true });
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.locator(selector).first().click(),
    press: (character) => page.keyboard.press(character),
    close: () => browser.close(),
  };
}
