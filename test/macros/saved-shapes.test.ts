import { expect, test } from 'vitest';
import { enter, health, SURE_WIN, turns } from './support';

test("a handler's change survives a reload, whatever holds the value", async () => {
  const script = `$(document).on(':fightend', () => {
    const story = State.variables;
    story.keys.add('brass');
    story.bag.pouch.coins[0]++;
    story.bag.charms.add('foot');
    story.debt = null;
    story.title = 'Champion';
  });`;
  const init = `${SURE_WIN}<<set $keys to new Set(), $bag to { pouch: { coins: [1] }, charms: new Set() }, $debt to 9>>`;
  const page = await enter({ init }, { script });
  page.playToEnd();
  const { keys, bag, debt, title } = (await page.reload()).variables;
  expect([[...keys], bag.pouch.coins[0], [...bag.charms], debt, title]).toEqual([
    ['brass'],
    2,
    ['foot'],
    null,
    'Champion',
  ]);
});

test.each([
  '$haymaker.muted to "gore"',
  '$haymaker.answers to { form: {}, other: 7 }',
  '$haymaker.fighters to Object.assign({}, $haymaker.fighters, { dinah: 7 })',
  '$haymaker.fighters to Object.assign({}, $haymaker.fighters, { dinah: { health: "30" } })',
])('after <<set %s>> the damage is told, and mending it keeps the sound fighters', async (damage) => {
  const page = await enter({ more: `:: Meddle\n<<fighter "you" health 50>><<set ${damage}>>` });
  turns(page, 1);
  page.go('Meddle');
  page.go('Cellar');
  expect(page.text()).toContain('damaged');
  page.click('Start the fight again');
  expect([health(page), page.problems()]).toEqual([[50, 40], []]);
});
