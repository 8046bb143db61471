import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { develop } from '../../src/cli/dev/command';
import { launchChromium, waitForStory } from '../support/browser';
import { folderWith, writeFiles } from '../support/folder';
import { format } from '../support/story';

const story = (heading: string) => `:: StoryData
{ "ifid": "8F2A6C1E-3B7D-4E59-9A40-C5D1E7F30B26" }
:: StoryInit
<<fighter "you" health 200>><<fighter "dinah" health 200>>
:: Start
<h1>${heading}</h1><<fight "you" "dinah">>
`;

it('a save shows in the browser with the fight where it was, and a build error shows over it until mended', async () => {
  const project = folderWith({ 'story/a.twee': story('First draft') });
  const dev = await develop(join(project, 'story'), {
    output: join(project, 'out.html'),
    port: 0,
    format: format.file,
  });
  onTestFinished(dev.close);
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(dev.url);
  await waitForStory(page);

  const log = () => page.getByRole('log').textContent();
  for (let turn = 0; turn < 3; turn++) {
    const before = await log();
    // The first key finishes the showing of the turn before.
    await page.keyboard.press('Shift');
    await page.keyboard.press('1');
    await expect.poll(log, { timeout: 30_000 }).not.toBe(before);
  }
  const played = await log();

  writeFiles(project, { 'story/a.twee': `${story('Broken')}:: <b>Oops</b> [flavor] <i>` });
  const notice = page.locator('#haymaker-build-error');
  expect(await notice.textContent()).toMatch(/a\.twee:7: cannot read "<i>"/);

  writeFiles(project, { 'story/a.twee': story('Second draft') });
  await page.getByRole('heading', { name: 'Second draft' }).waitFor();
  expect([await log(), await notice.count()]).toEqual([played, 0]);
});
