import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { buildKit } from '../../build/pack';
import { workshopPage } from '../../build/workshop';
import { firefoxTab } from '../support/engines/firefox';
import { webkitTab } from '../support/engines/webkit';
import { folderWith } from '../support/folder';

const PATIENCE = { timeout: 120_000, interval: 500 };
const COUNT_ORDERS = `<script>
window.orders = 0;
Worker.prototype.postMessage = ((post) => function (order) { orders++; post.call(this, order); })(Worker.prototype.postMessage);
</script>`;

test.each(Object.entries({ Firefox: firefoxTab, WebKit: webkitTab }))(
  'in %s, from a file, workers give the odds and tune a number, and frames playtest',
  async (_, openTab) => {
    const html = (await workshopPage(await buildKit())).replace('<head>', (head) => head + COUNT_ORDERS);
    const tab = await openTab();
    onTestFinished(async () => void (await tab.close()));
    await tab.open(pathToFileURL(join(folderWith({ 'workshop.html': html }), 'workshop.html')).href);
    const textOf = (selector: string) => () =>
      tab.evaluate(`[...document.querySelectorAll('${selector}')].map((each) => each.textContent).join()`);

    await expect.poll(textOf('td .figure:not([data-stale])'), PATIENCE).toMatch(/^about 7\d%,at least [89]\d%$/);
    expect(await tab.evaluate('orders')).toBeGreaterThan(0);
    await tab.click('.odds-strip button');
    await tab.click('form .primary');
    await expect.poll(textOf('.tuning'), PATIENCE).toMatch(/^Changed 9 to 8, which wins about 8\d%/);

    await tab.click('.sides [aria-controls=playtest-panel]');
    await tab.evaluate(`document.querySelectorAll('.playtest [type=number]').forEach((box, place) => {
      box.value = [3, 20, 60][place];
      box.dispatchEvent(new Event('input'));
    })`);
    await tab.click('.playtest .primary');
    await expect.poll(textOf('.playtest .state'), PATIENCE).toMatch(/^(Done|It cannot)/);
    expect(await textOf('.playtest .state')()).toBe('Done: 3 runs, nothing to fix.');
  },
);
