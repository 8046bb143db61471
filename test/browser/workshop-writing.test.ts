import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  checked,
  DUEL,
  keptText,
  PHONE,
  pick,
  rewrite,
  select,
  shownText,
  story,
  useWorkshop,
  weighed,
} from '../workshop/in-chromium';

const { open, openTab } = useWorkshop();

test('it opens on a battle that can be played, with no mistakes and with both odds', async () => {
  const page = await open();
  expect(await page.textContent('.verdict')).toBe('Found no mistakes.');
  const [careless, best] = await weighed(page);
  expect(careless).toBeGreaterThan(20);
  expect(best).toBeGreaterThan(careless + 5);
  const before = await shownText(page);
  await story(page).locator('.haymaker-choices button').first().click();
  await expect.poll(() => shownText(page)).not.toBe(before);
});

test('the story follows an edit, at the same passage and with what play has set', async () => {
  const page = await open(DUEL);
  await story(page).getByText('Go in').click();
  await story(page).getByText('You have 5 gold').waitFor();
  await rewrite(page, 'You have', 'You hold');
  expect(await shownText(page)).toContain('You hold 5 gold');
  await rewrite(page, '$gold to 0', '$gold to 9');
  expect(await shownText(page)).toContain('You hold 9 gold');

  await rewrite(page, 'win [[Hall]]', 'lose [[Hall]]');
  expect(await shownText(page)).toContain('Dinah');
  await rewrite(page, 'pronouns "she"', 'name "Vera"');
  expect(await shownText(page)).toContain('Vera');
  expect(await page.evaluate(() => document.activeElement!.className)).toContain('cm-content');
  await pick(page, 'Restart');
  await story(page).getByText('Go in').waitFor();
});

test('a story pasted in place of all the text starts at its beginning, with nothing of the last one', async () => {
  const page = await open(DUEL);
  await story(page).getByText('Go in').click();
  await story(page).getByText('You have 5 gold').waitFor();
  await page.getByRole('textbox', { name: 'The story, in Twee' }).focus();
  await page.keyboard.press('Control+a');
  await page.keyboard.insertText(':: Start\nAt the door. [[Hall]]\n\n:: Hall\nThe end.');
  await checked(page);
  expect(await shownText(page)).toContain('At the door');
});

test('a mistake is marked on its line, as text, until it is mended', async () => {
  const page = await open(DUEL);
  await rewrite(page, 'win [[Hall]]', 'win "<img src=x>"');
  expect(await page.textContent('.cm-lintRange-error >> xpath=ancestor::div[1]')).toContain('<<fight');
  expect(await page.textContent('.problems')).toMatch(/^Mistake, line 16 .*<img src=x>/);
  expect(await page.locator('.problems img').count()).toBe(0);
  await rewrite(page, '"<img src=x>"', '"Hall"');
  expect(await page.locator('.cm-lintRange-error').count()).toBe(0);

  await rewrite(page, ':: Ring', ':: Ring [oops');
  expect(await page.textContent('.story-notice')).toContain('Line 15: cannot read');
});

test('completion and help know the options and the ids of this story', async () => {
  const page = await open(DUEL);
  const complete = async (typed: string, label: string) => {
    await page.keyboard.type(typed);
    await page.getByRole('option', { name: new RegExp(`^${label}`), selected: true }).waitFor();
    // The editor ignores keys for a moment after the list opens.
    await page.waitForTimeout(150);
    await page.keyboard.press('Tab');
  };
  await page.click('.cm-content');
  await page.keyboard.press('Control+End');
  await page.keyboard.insertText('\n:: More\n');
  await complete('<<tourn', 'tournament');
  await complete('"di', 'dinah');
  await complete('" "you" to-h', 'to-hit');
  expect(await page.textContent('.help')).toMatch(/How a hit is rolled.*"opposed", "single-roll"/);
  await complete('marg', 'margin');
  expect(await keptText(page)).toMatch(/<<tournament "dinah" "you" to-hit "margin"$/);
});

test('the odds follow an edit, and tuning rewrites the number under the cursor', async () => {
  const page = await open(DUEL);
  expect((await weighed(page))[0]).toBe(50);
  await rewrite(page, '"she" health 12', '"she" health 30');
  expect((await weighed(page))[0]).toBeLessThan(25);

  await select(page, '"you" health 12');
  await pick(page, 'Tune you vs dinah');
  await page.getByLabel('Wins, in %').fill('50');
  await page.keyboard.press('Enter');
  await page.getByText('Changed 12 to 30, which wins 50.0%.').waitFor();
  expect(await keptText(page)).toContain('<<fighter "you" health 30>>');
  expect((await weighed(page))[0]).toBe(50);
  await page.keyboard.press('Control+z');
  expect(await keptText(page)).toContain('<<fighter "you" health 12>>');
  await page.keyboard.press('Control+Shift+Z');
  expect(await keptText(page)).toContain('<<fighter "you" health 30>>');
});

test('a tuning can be undone without a keyboard', async () => {
  const text = DUEL.replace('"she" health 12', '"she" health 14');
  const page = await open(text, PHONE);
  await weighed(page);
  await pick(page, 'Tune you vs dinah');
  await page.getByLabel('Wins, in %').fill('50');
  await pick(page, 'Tune it');
  await page.getByText('Changed 14 to 12').waitFor({ timeout: 150_000 });
  await page.getByRole('button', { name: 'Undo' }).tap();
  expect(await keptText(page)).toBe(text);
  expect(await page.getByRole('button', { name: 'Undo' }).count()).toBe(0);
});

test('the tag flavour is flavor, and a slip for either is pointed out', async () => {
  const page = await open(DUEL.replace('[flavor hit]', '[flavour hit]'));
  await page.getByRole('tab', { name: 'Flavor' }).click();
  await page.getByText('You catch Dinah.').waitFor();
  await rewrite(page, '[flavour', '[flavuor');
  expect(await page.textContent('.problems')).toContain('Did you mean "flavor"?');
});

test('a number that has no bearing on the fight is left alone', async () => {
  const page = await open(DUEL);
  await pick(page, 'Tune you vs dinah');
  await page.getByLabel('Number to tune').selectOption('set: $gold to ‹0›');
  await pick(page, 'Tune it');
  await page.getByText('this number leaves the odds at 50.0%').waitFor({ timeout: 150_000 });
  expect(await keptText(page)).toBe(DUEL);
});

test('a flavor passage is previewed for any actor and target, beside how often it is read', async () => {
  const page = await open(DUEL);
  await page.getByRole('tab', { name: 'Flavor' }).click();
  await page.getByText('You catch Dinah.').waitFor();
  await page.getByLabel('Actor').selectOption('dinah');
  await page.getByLabel('Target').selectOption('you');
  await page.getByText('Dinah catches you.').waitFor();
  await rewrite(page, '"catch"', '"miss"');
  await page.getByText('Dinah misses you.').waitFor();
  await page.getByText('How often each passage is read').click();
  await page.getByRole('cell', { name: 'Blow', exact: true }).waitFor();
});

test('work survives closing the tab, and a recipe replaces it only when told to', async () => {
  const first = await open();
  await rewrite(first, 'The Sewer', 'Mine');
  await first.close();
  const page = await openTab(first.context());
  await checked(page);
  expect(await page.textContent('.story-title')).toBe('Mine');

  await pick(page, 'Recipes', /^A Boss An ogre/, 'Keep my work');
  expect(await keptText(page)).toContain('\nMine\n');
  await pick(page, 'Recipes', /^A Boss An ogre/, 'Replace it');
  await story(page).getByText('snoring under the bridge').waitFor();
  await pick(page, 'Recipes', /^Bring back "Mine"/);
  expect(await keptText(page)).toContain('\nMine\n');
});

test('two tabs hold the same work, and a browser that cannot keep it says so', async () => {
  const page = await open(DUEL);
  const other = await openTab(page.context());
  await rewrite(other, 'Duel', 'Feud');
  await expect.poll(() => page.textContent('.story-title')).toBe('Feud');
  await other.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await rewrite(other, 'Feud', 'Spat');
  expect(await other.getByRole('alert').textContent()).toContain('cannot keep your work');
});

async function tuneTo(page: Page, number: string, percent: number) {
  await weighed(page);
  await page.getByRole('tab', { name: 'Balance' }).click();
  await page.getByLabel('Number to tune').selectOption(number);
  await page.getByLabel('Wins, in %').fill(String(percent));
  await pick(page, 'Tune it');
}

test('tuning is right where the story does not follow its number in even steps', async () => {
  const init = '<<set $rank to 2>><<fighter "dinah" health `$rank < 7 ? 4 : $rank + 3`>>';
  const page = await open(DUEL.replace(/<<fighter "dinah".*/, init));
  await tuneTo(page, 'set: $rank to ‹2›', 50);
  await page.getByText('Changed 2 to 9, which wins 50.0%.').waitFor({ timeout: 150_000 });
});

test('tuning never writes a value that the macro refuses', async () => {
  const page = await open(DUEL.replace('"you" health 12', '"you" health 2'));
  await tuneTo(page, 'dinah: health ‹12›', 99);
  await page.getByText(/^Changed 12 to 1, which .* no value reaches 99%/).waitFor({ timeout: 100_000 });
  await rewrite(page, '"you" health 2', '"you" helth 2');
  await tuneTo(page, 'dinah: health ‹1›', 50);
  await page.getByText(/^It cannot be tuned.*helth/).waitFor();
});

test("a story's own tactics are played for the odds and for tuning, in its frame", async () => {
  const page = await open(`:: StoryInit
<<maneuver "tap" damage 1>><<maneuver "slay" damage 99>>
<<fighter "you" health 3 speed 9 attacks "tap">><<fighter "rat" health 9 attacks "tap slay" tactics "meek">>
:: Start
<<fight "you" vs "rat">>
:: Code [script]
setup.haymaker.addTactics('battle', 'meek', { weigh: (view, options) => options.map((option) => +/tap/.test(option)) });`);
  await tuneTo(page, 'you: health ‹3›', 99);
  await page.getByText(/^Changed 3 to 1[23], which wins/).waitFor({ timeout: 100_000 });
});

test('a first estimate has its margin, and only a fight that has changed is worked out again', async () => {
  const more = ':: Den\n<<fighter "rat" health 9>><<fight "you" "dinah" vs "3 rat">>';
  const page = await open(`${DUEL}\n${more}`);
  await weighed(page);
  await page.evaluate(() => {
    const [orders, estimates] = [new Set<string>(), new Set<string>()];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (order) {
      if (order) orders.add(JSON.parse(order.input.json)[0].setup.options.rules);
      postMessage.call(this, order);
    };
    const note = () =>
      document.querySelectorAll('[data-stale=estimate]').forEach((it) => estimates.add(it.textContent!));
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
    Object.assign(window, { orders, estimates });
  });
  await rewrite(page, '"rat" health 9', '"rat" health 7');
  await weighed(page);
  expect(await page.evaluate('[...orders]')).toEqual(['battle']);
  expect(await page.evaluate('[...estimates]')).toContainEqual(expect.stringMatching(/^\d+% ±\d$/));
  expect(await page.locator('.figure', { hasText: '±' }).count()).toBe(0);
});

test('the odds are the same where the page may have no workers', async () => {
  const page = await open(DUEL);
  const figures = await weighed(page);
  await page.context().addInitScript('delete window.Worker');
  await page.reload();
  expect(await weighed(page)).toEqual(figures);
});
