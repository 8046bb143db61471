import { describe, expect, test } from 'vitest';
import { arena, press, STEADY } from '../../battles/support';
import type { Page } from '../../support/story';

const CAST = `${STEADY}<<fighter "mira" damage 1>><<fighter "rat" health 9 damage 1>><<set $shown to 0>>`;
const FIGHT = '"you" "mira" vs "2 rat"';
const parts = (...names: string[]) => names.map((name) => `<<fightpart "${name.replace(' ', '" "')}">>`).join('');

const laidOut = (layout: string, fight = FIGHT, more = '') =>
  arena(CAST, `<<fight ${fight} layout "Mine">>`, `:: Mine\n${layout}\n\n${more}`, { pack: 'picked' });
const all = (page: Page, selector: string) => [...page.document.querySelectorAll<HTMLElement>(selector)];
const metersIn = (page: Page, within = '') =>
  all(page, `.haymaker ${within} [role=meter]`).map((meter) => meter.getAttribute('aria-label')!.split(':')[0]);

test('the parts are live, each fighter has one meter, and the markup is rendered once and left alone', async () => {
  const page = await laidOut(
    `<<set _shown to ($shown += 1)>><span id="note"><<link "Peek">><<replace "#note">>Seen.<</replace>><</link>></span>
${parts('stage', 'card mira', 'card rat-2', 'allies', 'order', 'log', 'choices', 'tools')}`,
  );
  page.click('Peek');
  page.choose();
  expect(page.meters()['Rat 1: Health']).toBe(4);
  expect(
    ['[data-fighter=mira]', '[data-fighter=rat-2]', '[data-part=allies]', '[data-part=stage]'].map((part) =>
      metersIn(page, part),
    ),
  ).toEqual([['Mira'], ['Rat 2'], ['You'], ['Rat 1']]);
  expect(metersIn(page)).toHaveLength(4);
  expect(all(page, '[role=log]')).toEqual(all(page, '[data-part=log] [role=log]'));
  expect(page.text('[data-part=order]')).toContain('Round');
  expect(page.playToEnd()).toBe('win');
  expect(page.text('[data-part=choices]')).toContain('Rematch');
  page.click('Rematch');
  expect([page.variables.shown, page.text('#note'), page.problems()]).toEqual([1, 'Seen.', []]);
});

test('with only the choices, there is still a log, a meter each, a way to aim and the tools', async () => {
  const page = await laidOut(parts('choices'));
  page.click('Rat 2');
  page.choose();
  expect(page.meters()).toMatchObject({ 'Rat 1: Health': 9, 'Rat 2: Health': 4 });
  expect([all(page, '[role=log]').length, metersIn(page).length]).toEqual([1, 4]);
  expect(page.log()).toMatch(/Rat 2/);
  expect(all(page, '.haymaker > .hm-tools [data-action=rules]')).toHaveLength(1);
});

test('the keys work, and Rules leaves the tools in reach', async () => {
  const page = await laidOut(parts('foes', 'choices', 'tools'));
  const key = (key: string) =>
    page.document.activeElement!.dispatchEvent(new page.window.KeyboardEvent('keydown', { key, bubbles: true }));
  page.choices()[0].focus();
  key('ArrowRight');
  key('1');
  expect(page.meters()['Rat 2: Health']).toBe(4);
  press(page, 'rules');
  expect(all(page, '.hm-tools')).toEqual([page.document.querySelector('.haymaker > .hm-tools')]);
  key('Escape');
  expect(page.document.activeElement).toBe(page.document.querySelector('[data-part=tools] [data-action=rules]'));
});

test.each(['rules "brawl"', 'rules "stances"', 'rules "closed-fists" humans 2', 'look "prose" narrate true'])(
  'a duel with %s is played through in a layout',
  async (options) => {
    const page = await arena(
      '<<fighter "ash">><<fighter "dinah">>',
      `<<fight "ash" "dinah" ${options} layout [[Mine]] seed 1>>`,
      `:: Mine\n${parts('stage', 'foes', 'log', 'choices')}`,
      { pack: 'picked' },
    );
    for (let turn = 0; turn < 400 && !page.result(); turn++) {
      expect(metersIn(page).sort()).toEqual(['Ash', 'Dinah']);
      all(page, '[data-part=choices] :is(.haymaker-choices button:not([aria-disabled]), .haymaker-primary)')[0].click();
    }
    expect([Boolean(page.result()), page.problems()]).toEqual([true, []]);
  },
);

test('a tournament and an encounter pass it on, and a widget may place the parts', async () => {
  const page = await arena(
    '<<fighter "you">><<fighter "a">><<fighter "b">><<party "you">><<encounter "pair" foes "a, b">>',
    '<<tournament "you" "a" "b" layout "Mine">>',
    `:: Mine\n<<mine>>\n\n:: W [widget]\n<<widget "mine">>${parts('choices')}<</widget>>\n\n:: Road\n<<fight party meets "pair" layout "Mine">>`,
    { pack: 'picked' },
  );
  all(page, '.haymaker-primary')[0].click();
  expect(all(page, '[data-part=choices] .haymaker-choices')).toHaveLength(1);
  page.api.abandon('Arena');
  page.go('Road');
  expect([all(page, '[data-part=choices] .haymaker-choices').length, page.problems()]).toEqual([1, []]);
});

describe('a mistake is told', () => {
  const choices = parts('choices');
  test.each([
    [parts('log'), 'The layout "Mine" has no choices'],
    [parts('choises'), 'Did you mean "choices"?'],
    [choices + parts('card mirra'), 'Did you mean "mira"?'],
    [choices + parts('card'), 'A card needs its fighter'],
    [choices + parts('log mira'), 'Only "card" takes a fighter'],
    [`${choices}<<fightpart "log" figures true>>`, 'figures is for'],
    [choices + parts('log', 'log'), '"log" is placed twice'],
    [`${choices}<<fight ${FIGHT} layout "Mine">>`, 'A layout cannot start a fight'],
  ])('in %s', async (layout, message) => {
    expect((await laidOut(layout)).problems().join()).toContain(message);
  });

  test('for an unknown passage, and a part outside a layout', async () => {
    const page = await arena(CAST, `<<fight ${FIGHT} layout "Mien">>${choices}`, `:: Mine\n${choices}`);
    expect(page.problems().join()).toMatch(/no passage "Mien". Did you mean "Mine"\?.*works only in a layout/);
  });
});
