import { launch, type KeyInput } from 'puppeteer-core';
import { PHONE, programFor, type Tab } from './tab';

/** Playwright drives only its own build of Firefox. Puppeteer drives the one that readers have. */
export async function firefoxTab(): Promise<Tab> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: programFor('Firefox', 'FIREFOX', ['firefox', 'firefox-esr']),
    defaultViewport: PHONE,
    timeout: 120_000,
    // The stories are files, and the browser's own services have no business in a test.
    extraPrefsFirefox: { 'network.dns.disabled': true },
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    press: (character) => page.keyboard.press(character as KeyInput),
    close: () => browser.close(),
  };
}
