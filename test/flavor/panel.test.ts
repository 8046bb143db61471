import { expect, test, vi } from 'vitest';
import { play } from '../support/story';

const STORY = `
:: StoryInit
<<fighter "you" health 10>><<fighter "dinah" health 10>><<set $bag to { coins: 0 }>>
:: Start
<<fight "you" "dinah" seed 1>>
:: Elsewhere
:: <i>Slip</i> [flavor hit knfe]
?actor's blade.
:: Noisy [flavor surrender]
<<set $bag.coins += 1, $fresh to 1>><<goto "Elsewhere">><<nope>>`;

test('readers never see the panel', async () => {
  const page = await play(STORY);
  expect(page.choices()).not.toHaveLength(0);
  expect(page.document.querySelector('.haymaker-test')).toBeNull();
});

test('in test mode it waits to be opened, then gives odds, mistakes and coverage, and changes nothing', async () => {
  const page = await play(STORY, { test: true });
  const panel = page.document.querySelector<HTMLDetailsElement>('.haymaker-test')!;
  const before = JSON.stringify(page.variables);
  expect([panel.open, panel.children.length]).toEqual([false, 1]);

  panel.open = true;
  await vi.waitFor(() => expect(panel.textContent).toMatch(/^(?!.*Working…).*Variants/), { timeout: 60_000 });
  const text = panel.textContent;
  expect(text).toContain(`<i>Slip</i>, line 1?actor's`);
  expect(text).toMatch(/50\.0%50\.0%0\.0%.*Exact/);
  expect(text).toContain('<i>Slip</i>Unknown tag "knfe". Did you mean "knife"?');
  expect(text).toContain('Write ?actors,');
  expect(text).toContain('<<nope>> does not exist');
  expect(text).toMatch(/0\.\d\d0brawl\[flavor opening by-you\]/);
  expect(JSON.stringify(page.variables)).toBe(before);
  expect(page.passage).toBe('Start');
});
