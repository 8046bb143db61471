import { describe, expect, test, vi } from 'vitest';
import { play, type Page } from '../../support/story';
import { adventure } from './support';
import { village, VILLAGE_INIT } from './village';

const story = (start: string, more = '') => play(`${VILLAGE_INIT}${more}\n:: Start\n${start}\n\n:: Inn\nMorning.`);
const buttons = (page: Page, within = 'body') => [...page.document.querySelectorAll<HTMLElement>(`${within} button`)];
const button = (page: Page, name: string) => buttons(page).find(({ textContent }) => textContent!.startsWith(name));
const row = (page: Page, id: string, frame = 'shop') => page.text(`.haymaker-${frame} .hm-row[data-id=${id}]`);
const news = (page: Page) =>
  [...page.document.querySelectorAll('.hm-screen [role=status]')].flatMap(({ textContent }) => textContent || []);

describe.each(['panel', 'prose'])('in the %s look', (look) => {
  test('a purchase shows on every screen, is told once, and outlasts a reload', async () => {
    let page = await play(village(look), { pack: 'picked' });
    page.click('Buy Potion');
    expect(news(page)).toEqual(['Bought Potion for 5 Gold.']);
    page.click('Rest');
    expect(news(page)).toEqual(['Already rested']);
    for (const isReloaded of [false, true]) {
      if (isReloaded) page = await page.reload();
      expect([page.variables.gold, page.variables.bag.potion]).toEqual([35, 1]);
      expect(row(page, 'potion')).toContain('5 Gold Owned 1');
      expect(row(page, 'potion', 'party')).toContain('×1');
      expect([page.text('.haymaker-shop .hm-money'), page.text('.haymaker-party .hm-money')]).toEqual([
        'You have 35 Gold',
        'You have 35 Gold',
      ]);
    }
    page.click('Sell Potion');
    expect(page.variables.gold).toBe(37);
    expect([button(page, 'Sell Potion'), button(page, 'Use Potion')]).toEqual([undefined, undefined]);
    expect(page.problems()).toEqual([]);
  });

  test('a fight brings wounds to heal, a level with points to spend, and an entry in the bestiary', async () => {
    const page = await play(village(look));
    expect(page.text('.haymaker-bestiary')).toContain('no foe yet');
    page.click('Buy Potion');
    page.click('Forest');
    page.playToEnd();
    page.click('Continue');
    expect(page.text('.hm-member')).toMatch(
      /Knight, level 2 Experience 20, next level at 60.*2 points to spend.*Knows Slash, Cleave/,
    );
    const { power } = page.api.member('you').stats;
    page.click('Raise Power (You)');
    page.click('Raise Armor (You)');
    expect(page.api.member('you').stats).toMatchObject({ power: power + 1, armor: 1 });
    expect(button(page, 'Raise')).toBeUndefined();

    page.api.affect('mira', { damage: 1 });
    const before = page.meters()['Mira: Health'];
    page.click('Use Potion Mira');
    expect(page.meters()['Mira: Health']).toBe(Math.min(18, before + 7));
    page.api.affect('you', { damage: 1 });
    page.click('Rest');
    expect(page.meters()).toEqual({ 'You: Health': 30, 'Mira: Health': 18 });
    expect(page.variables.gold).toBe(40 - 5 + 3 - 4);

    // It is weak to fire too, which nobody has tried.
    expect(page.text('.haymaker-bestiary')).toMatch(/^Bestiary ?The wolf Defeated 1 Lean and patient. Weak to steel.$/);
    expect(page.problems()).toEqual([]);
  });
});

describe('the shop', () => {
  test('compares gear for each member, and counts what is worn as owned', async () => {
    const page = await play(village());
    expect(row(page, 'sword')).toMatch(/Owned 1.*You: Power 0 → 2 ?Mira: wearing one/);
    expect(row(page, 'maul')).toMatch(
      /You: Power 0 → 4, Speed 0 → −1 ?Mira: Power 2 → 4, Speed 0 → −1, in place of Sword/,
    );
    expect(row(page, 'mail')).toMatch(/You: Armor 0 → 2 ?Mira: cannot wear it/);
  });

  test('says why a ware cannot be bought, and a press then changes nothing', async () => {
    const page = await play(village());
    expect(row(page, 'maul')).toContain('1 in stock');
    page.click('Buy Maul');
    for (const [name, why] of [
      ['Buy Maul', 'Sold out'],
      ['Buy Mail', '35 Gold short'],
    ]) {
      const refused = button(page, name)!;
      expect(refused.getAttribute('aria-disabled')).toBe('true');
      expect(page.text(`#${refused.getAttribute('aria-describedby')}`)).toContain(why);
      refused.click();
      expect([news(page), page.variables.gold]).toEqual([[why], 25]);
    }
  });

  test('follows a link, a timer and a script that change the variables', async () => {
    const page = await story('<<shop "mail">><<link "Beg">><<set $gold to 50>><</link>>');
    page.click('Beg');
    expect(row(page, 'mail')).toContain('10 Gold short');
    page.variables.bag.fang = '2';
    await vi.waitFor(() => expect(page.text('.haymaker-shop')).toContain('Wolf fang 4 Gold In the bag 2'), 5000);
  });

  test('stays true though an act follows it in its passage', async () => {
    const page = await story('<<shop "potion">><<loot "potion">>');
    page.click('Buy Potion');
    expect(row(page, 'potion')).toContain('Owned 2');
  });

  test('refuses a press that a script has made too dear since it was drawn', async () => {
    const page = await story('<<shop "potion">>');
    page.variables.gold = 1;
    page.click('Buy Potion');
    expect([news(page), page.variables.gold, page.text('.hm-money')]).toEqual([['4 Gold short'], 1, 'You have 1 Gold']);
  });

  test('may only sell, or only buy', async () => {
    const page = await story('<<set $bag to { fang: 1, key: 1 }>><<shop "potion" sells 0>><<shop name "Fence">>');
    expect(buttons(page, '.passage').map(({ textContent }) => textContent)).toEqual(['Buy Potion', 'Sell Wolf fang']);
  });

  test.each([
    ['<<shop "potoin">>', /potoin.*potion/],
    ['<<shop "key">>', /no price/],
    ['<<rest price -1>>', /price/],
    ['<<partysheet look "fancy">>', /prose/],
  ])('%s is an error that says what to mend', async (macro, message) => {
    expect((await story(macro)).problems().join()).toMatch(message);
  });
});

describe('the rest', () => {
  test('leads on once it is paid for, and Back undoes both', async () => {
    const page = await story('<<affect "you" damage 5>><<rest price 4 next [[Take a bed|Inn][$slept to true]]>>');
    page.click('Take a bed');
    expect([page.passage, page.variables.gold, page.variables.slept, page.api.member('you').health]).toEqual([
      'Inn',
      36,
      true,
      24,
    ]);
    page.back();
    expect([page.variables.gold, page.variables.slept, page.api.member('you').health]).toEqual([40, undefined, 19]);
  });

  test('does not lead on unpaid', async () => {
    const page = await story('<<rest price 50 next "Inn">>');
    page.click('Rest');
    expect([page.passage, news(page)]).toEqual(['Start', ['10 Gold short']]);
  });
});

describe('the sheet', () => {
  test('puts gear on and takes it off, and changes the order', async () => {
    const page = await story('<<set $bag.maul to 1>><<partysheet>>');
    page.click('Wear Maul Mira: Power 2 → 4');
    expect(page.api.member('mira').wears).toEqual({ hand: 'maul', 'off-hand': 'maul' });
    expect(buttons(page, '[data-id=mira] .hm-rows').map(({ textContent }) => textContent)).toEqual([
      'Take off Maul (Mira)',
    ]);
    page.click('Take off Maul');
    expect({ ...page.variables.bag }).toEqual({ maul: 1, sword: 1 });
    page.click('Move Mira up');
    expect(Object.keys(page.meters())).toEqual(['Mira: Health', 'You: Health']);
  });

  test('has one button for an item that reaches everyone, and none for a key', async () => {
    const page = await story('<<set $bag to { key: 1, feast: 1 }>><<affect "mira" damage 5>><<partysheet>>');
    expect(buttons(page, '.hm-uses').map(({ textContent }) => textContent)).toEqual(['Use Feast Everyone']);
    page.click('Use Feast');
    expect(page.meters()['Mira: Health']).toBe(16);
  });

  test('in the sidebar, only shows while a fight runs, and follows its turns', async () => {
    const page = await play(village('panel', ':: StoryCaption\n<<partysheet>>'));
    page.click('Buy Potion');
    page.click('Forest');
    const health = (within: string) =>
      [...page.document.querySelectorAll(`${within} [role=meter]`)]
        .slice(0, 2)
        .map((meter) => meter.getAttribute('aria-valuenow'));
    while (health('.haymaker').join() === '24,18') page.choose('Slash');
    expect(page.result()).toBeUndefined();
    expect(health('#story-caption')).toEqual(health('.haymaker'));
    expect(buttons(page, '#story-caption')).toEqual([]);
    page.playToEnd();
    expect(button(page, 'Use Potion')).toBeDefined();
    expect(page.problems()).toEqual([]);
  });

  test('in the sidebar, keeps the focus though each act runs the sidebar again', async () => {
    const page = await story(
      '',
      '\n:: StoryCaption\nFirst: <<= setup.haymaker.party()[0]>> <div><<partysheet>></div>\n',
    );
    const down = button(page, 'Move You down')!;
    down.focus();
    down.click();
    expect(page.text('#story-caption')).toContain('First: mira');
    expect(page.document.activeElement).toBe(button(page, 'Move You down'));
    await vi.waitFor(() => expect(news(page)).toEqual(['You: place 2 in the order.']), 5000);
  });

  test('in a dialog, acts and keeps the passage behind it true', async () => {
    const page = await story(
      '<<shop "sword">><<link "Party">><<run Dialog.setup(); Dialog.wiki("<<partysheet>" + ">"); Dialog.open()>><</link>>',
    );
    page.click('Party');
    page.click('Take off Sword');
    expect(button(page, 'Sell Sword')).toBeDefined();
    expect((await page.reload()).api.member('mira').wears).toEqual({});
  });

  test('offers a large party one member at a time', async () => {
    const more =
      '<<fighter "al">><<fighter "bo">><<fighter "cy">><<party add "al bo cy" active 3>><<set $bag.maul to 1>>';
    const page = await story('<<partysheet>>', more);
    expect(buttons(page, '.hm-uses')).toHaveLength(1);
    expect(page.text('.hm-member[data-id=bo]')).toContain('In reserve');
    page.click('For Bo');
    page.click('Wear Maul');
    expect(page.api.member('bo').wears.hand).toBe('maul');
  });
});

test('a long list has pages and a search, and a page that empties gives way to the one before', async () => {
  const more =
    '<<for _n to 1; _n lte 41; _n++>><<item `"gem" + _n` name `"Gém " + _n` price 2>><<set $bag["gem" + _n] to 1>><</for>>';
  const page = await story('<<shop>>', more);
  const names = () => buttons(page, '.hm-rows').map(({ textContent }) => textContent);
  expect(names()).toHaveLength(10);
  page.click('Previous');
  expect([names(), news(page)]).toEqual([['Sell Gém 41'], ['Page 5 of 5']]);
  page.click('Sell Gém 41');
  expect(names()[0]).toBe('Sell Gém 31');
  const search = page.document.querySelector<HTMLInputElement>('input[type=search]')!;
  search.value = 'gem 4';
  search.dispatchEvent(new page.window.Event('input'));
  expect(names()).toEqual(['Sell Gém 4', 'Sell Gém 40']);
});

test.each(['panel', 'prose'])('names stay text in the %s look', async (look) => {
  const name = '<b>Al</b> $gold //x// [[y]] {name} $& ?actor';
  const more = `<<set _name to ${JSON.stringify(name)}>><<gear "sword" name _name>><<fighter "mira" name _name>>`;
  const page = await story(`<<shop "sword" look "${look}">><<partysheet look "${look}">>`, more);
  page.click(`Take off ${name} (${name})`);
  page.click(`Buy ${name}`);
  expect(news(page)).toEqual([`Bought ${name} for 12 Gold.`]);
  expect([...page.document.querySelectorAll('.passage b')].map(({ textContent }) => textContent)).not.toContain('Al');
  expect(page.problems()).toEqual([]);
});

test('the bestiary needs no party, and lists a foe from any rules', async () => {
  const page = await play(`:: StoryInit
<<set $title to "the Wight">>
<<maneuver "claw" damage "1d4 + str">>
<<fighter "you">><<fighter "wight" name "$title" str 2 ac 12 attacks "claw">>

:: Start
<<fight "you" vs "wight" rules "d20">>

:: Book
<<bestiary>>`);
  page.api.endFight('win');
  page.go('Book');
  expect([page.text('.hm-row b'), page.problems()]).toEqual(['The Wight', []]);
});

test('a shop needs no party', async () => {
  const page = await play(':: StoryInit\n<<gear "cap" price 2>><<loot "money 3">>\n\n:: Start\n<<shop "cap">>');
  page.click('Buy Cap');
  expect([page.api.bag().cap, page.text('.hm-money'), page.problems()]).toEqual([1, 'You have 1 Gold', []]);
});

test('the sheet keeps a move secret until the story unlocks it, and says in plain words that it ignores armor', async () => {
  const page = await adventure(
    '<<set $taught to false>><<maneuver "smite" damage 9 harm "damage" when "$taught">><<fighter "you" attacks "slash smite">>',
    '<<partysheet>>',
  );
  expect([page.text(), page.api.member('you').maneuvers]).toEqual([expect.not.stringContaining('Smite'), ['slash']]);
  page.variables.taught = true;
  page.go('Start');
  expect(page.text()).toMatch(/Knows Slash, Smite.*9 damage, ignores armor/);
});
