import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { fixLuck } from './luck';
import { play } from './story';

const TWEE = `
:: Hall
<<set $n to 1>>[[Go down|Cellar]]

:: Cellar
<<set $n += 1>>Visit $n [[Cellar]]
`;
const open = () => play(TWEE, { pack: false });

it('starts at the first ordinary passage, and follows links and history', async () => {
  const page = await open();
  page.click('Go down');
  expect(page.text()).toContain('Visit 2');
  page.back();
  expect(page.passage).toBe('Hall');
  page.forward();
  expect([page.passage, page.problems()]).toEqual(['Cellar', []]);
});

it('loads exported saves and slots, and carries both kinds of storage over a reload', async () => {
  const page = await open();
  page.go('Cellar');
  const saved = page.save();
  page.go('Cellar');
  page.saveSlot();
  await page.load(saved);
  expect(page.text()).toContain('Visit 2');
  const reloaded = await page.reload();
  expect(reloaded.text()).toContain('Visit 2');
  await reloaded.loadSlot();
  expect([reloaded.variables.n, reloaded.problems(), reloaded.warnings]).toEqual([3, [], []]);
});

it('collects the errors of scripts and of markup', async () => {
  const page = await play(':: Start\n<<nonsense>>', { pack: false, script: 'throw new Error("broken script")' });
  expect(page.problems().join()).toMatch(/broken script.*nonsense/s);
});

it('deals a test the same luck on every run, and other luck after a reload', async () => {
  const page = await open();
  const before = page.window.Math.random();
  expect((await page.reload()).window.Math.random()).not.toBe(before);
  const rollsOf = (occasion: string) => runInNewContext(`${fixLuck(occasion)}; Math.random() + ' ' + Math.random()`);
  expect(rollsOf('"a"')).toBe(rollsOf('"a"'));
  expect(String(page.window.Math.random)).not.toContain('native code');
});
