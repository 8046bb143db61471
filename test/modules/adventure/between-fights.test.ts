import { describe, expect, it } from 'vitest';
import { buildTwee, play } from '../../support/story';
import { adventure, INIT, press } from './support';

describe('gear', () => {
  it('goes from the bag to a member and back', async () => {
    const { api, variables } = await adventure('<<set $bag.mail to 1>>');
    expect(api.wear('you', 'mail')).toBe(true);
    expect([api.member('you'), variables.bag.mail]).toMatchObject([
      { wears: { body: 'mail' }, stats: { armor: 2 } },
      0,
    ]);
    expect([api.wear('mira', 'mail'), api.takeOff('you', 'mail'), api.takeOff('you', 'mail')]).toEqual([
      false,
      true,
      false,
    ]);
    expect([api.member('you').wears, variables.bag.mail]).toEqual([{}, 1]);
  });

  it('is only for those whom it names', async () => {
    const { api } = await adventure('<<set $bag.mail to 1>><<party add "wolf">>');
    expect(api.wear('wolf', 'mail')).toBe(false);
  });

  it('displaces two pieces with a two-handed one, unless the bag has no room for them', async () => {
    const { api, variables } = await adventure(
      `<<gear "shield" slot "off-hand" most 1>><<gear "pike" slot "hand off-hand">><<set $bag to { shield: 2, pike: 1 }>>`,
    );
    api.wear('mira', 'shield');
    expect(api.wear('mira', 'pike')).toBe(false);
    variables.bag.shield = 0;
    expect(api.wear('mira', 'pike')).toBe(true);
    expect([api.member('mira').wears, api.bag()]).toEqual([
      { hand: 'pike', 'off-hand': 'pike' },
      { shield: 1, sword: 1 },
    ]);
  });

  it.each([
    ['health 24', '<<fighter "you" wounds 22>>'],
    ['a bound Health', '<<set $hp to 2>><<fighter "you" health "$hp" max-health 24>>'],
  ])('that raises the maximum neither heals nor fells, with %s', async (_, hurt) => {
    const { api } = await adventure(`<<gear "belt" boost "health 10">><<set $bag.belt to 1>>${hurt}`);
    const health = () => `${api.member('you').health}/${api.member('you').maxHealth}`;
    api.wear('you', 'belt');
    expect(health()).toBe('2/34');
    api.takeOff('you', 'belt');
    expect(health()).toBe('2/24');
    api.wear('you', 'belt');
    api.rest();
    api.takeOff('you', 'belt');
    expect(health()).toBe('24/24');
  });

  it('comes back from one who leaves, who keeps their own and their experience', async () => {
    const { api } = await adventure('<<set $bag.mail to 1>>');
    api.wear('mira', 'mail');
    api.loot('xp 25');
    expect(api.party([], { remove: 'mira' })).toEqual(['you']);
    expect(api.bag()).toEqual({ mail: 1 });
    api.party([], { add: 'mira' });
    expect(api.member('mira')).toMatchObject({ level: 2, xp: 25 });
    expect(api.member('mira').wears).toEqual({ hand: 'sword' });
  });
});

describe('trade', () => {
  it('charges, pays half, and refuses what cannot be afforded', async () => {
    const { api, variables } = await adventure();
    expect([api.buy('mail'), api.buy('sword'), variables.gold]).toEqual([false, true, 8]);
    expect([api.sell('sword'), api.sell('sword'), variables.gold]).toEqual([true, false, 14]);
  });

  it('never pays to buy and sell again, at any two shops', async () => {
    const { api, variables } = await adventure('<<set $gold to 9999>>');
    for (const markup of [300, 100, 40, 10])
      for (const other of [10, 100, 1000]) {
        const before = variables.gold;
        expect([api.buy('mail', { markup }), api.sell('mail', { markup: other, sells: 100 })]).toEqual([true, true]);
        expect(variables.gold).toBeLessThanOrEqual(before);
      }
  });

  it('follows counts and money that the author set as text or below zero', async () => {
    const { api, variables } = await adventure('<<set $bag to { potion: -1, Fang: "2" }, $gold to "20">>');
    api.buy('potion');
    api.sell('fang');
    expect([variables.bag, variables.gold]).toEqual([{ potion: 1, Fang: 1 }, 19]);
  });

  it('tells the story of each act', async () => {
    const { api, document } = await adventure();
    const heard: unknown[] = [];
    document.addEventListener(':partyact', ({ detail }) => heard.push(detail));
    api.buy('potion');
    api.buy('mail');
    expect(heard).toEqual([{ act: 'buy', id: 'potion', price: 5 }]);
  });
});

describe('use, rest and points', () => {
  it('heals the wounded, and wastes nothing on the whole or the fallen', async () => {
    const { api } = await adventure(
      '<<set $bag.potion to 2>><<fighter "you" wounds 20>><<party add "wolf">><<fighter "wolf" wounds 9>>',
    );
    expect(['mira', 'wolf', 'you'].map((id) => api.use('potion', id))).toEqual([false, false, true]);
    expect(api.member('you').health).toBeGreaterThanOrEqual(8);
    expect(api.bag()).toEqual({ potion: 1 });
  });

  it('revives and cures', async () => {
    const { api } = await adventure(
      `<<status "plague" damage 1 lasts true>><<item "herb" cures "plague">><<item "feather" heal 5 target "fallen-ally">>
       <<set $bag to { herb: 1, feather: 1 }>><<fighter "mira" wounds 18>>`,
      '<<affect "you" inflicts "plague">>',
    );
    expect(api.member('you').statuses).toEqual(['plague']);
    expect([api.use('herb', 'you'), api.use('feather', 'you'), api.use('feather', 'mira')]).toEqual([
      true,
      false,
      true,
    ]);
    expect([api.member('you').statuses, api.member('mira').health, api.bag()]).toEqual([[], 5, {}]);
  });

  it('lets a healer spend mana between fights, from a dialog, but not use a free heal', async () => {
    let page = await adventure(
      `<<maneuver "mend" heal 5 cost "mana 2">><<maneuver "kiss" heal 5>>
       <<fighter "mira" mana 3 attacks "mend kiss">><<fighter "you" wounds 20>>`,
      '<<partysheet link "Party">>',
    );
    expect(page.text()).toBe('Party');
    page.click('Party');
    expect(page.text('#ui-dialog')).not.toContain('Use Kiss');
    press(page, 'Use Mend You');
    expect(page.text('#ui-dialog')).toContain('Used Mend. You: Health +5. Mira: Mana −2.');
    page = await page.reload();
    const { api } = page;
    expect([api.member('you').health, api.member('mira').stats.mana, page.sugarcube.Dialog.isOpen()]).toEqual([
      9,
      1,
      false,
    ]);
    expect([api.use('mend', 'you', 'mira'), api.use('kiss', 'you', 'mira'), api.use('mend', 'you', 'you')]).toEqual([
      false,
      false,
      false,
    ]);
  });

  it('charges for a rest only if it does something', async () => {
    const { api, variables } = await adventure('<<fighter "mira" wounds 18>>');
    expect([api.rest(21), api.rest(4), api.rest(4), variables.gold]).toEqual([false, true, false, 16]);
    expect(api.member('mira').health).toBe(18);
  });

  it('spends points, adds up fractions, and rolls growth once', async () => {
    let page = await adventure(
      '<<fighter "you" points "2: armor, health 5" grows "speed 0.5, health 1d100">>',
      '<<loot "xp 60">>',
    );
    const before = page.api.member('you');
    expect(before).toMatchObject({ level: 3, points: 4, stats: { speed: page.api.member('mira').stats.speed + 1 } });
    const spent = ['armor', 'armor', 'armor', 'health', 'armor'].map((stat) => page.api.spend('you', stat));
    expect(spent).toEqual([true, true, true, true, false]);
    page = await page.reload();
    expect(page.api.member('you')).toMatchObject({ points: 0, stats: { armor: 3 }, health: before.health + 5 });
  });

  it('stops at max-level and at the end of a list of totals', async () => {
    const { api } = await adventure('<<party levels "300, 900">>', '<<loot "xp 5000">>');
    expect(api.member('you')).toMatchObject({ level: 3, next: null });
    api.party([], { 'max-level': 2 });
    expect(api.member('you').level).toBe(2);
  });
});

describe('loot', () => {
  const CHEST = (options = '') =>
    `:: Chest\n<<loot "potion 1d100, $gold 3" ${options}>>\n[[Start]]\n\n:: Menu\n<<return>>\n\n:: StoryMenu\n[[Menu]]`;

  it('says what was found, and a reload neither rolls it again nor gives it twice', async () => {
    let page = await adventure('', '[[Chest]]', CHEST());
    page.click('Chest');
    const { potion } = page.variables.bag;
    for (let time = 0; time < 2; time++) {
      expect([page.text('.haymaker-loot'), page.variables.bag, page.variables.gold]).toEqual([
        `Potion +${potion} Gold +3`,
        { potion },
        23,
      ]);
      page = await page.reload();
    }
    page.back();
    expect([page.api.bag(), page.variables.gold]).toEqual([{}, 20]);
  });

  it.each([
    ['', 23, 26],
    ['once true', 23, 23],
    ['once false', 26, 29],
  ])('with "%s", after a trip to the sidebar and after a second visit', async (options, returned, revisited) => {
    const page = await adventure('', '[[Chest]]', CHEST(options));
    for (const link of ['Chest', 'Menu', 'Return']) page.click(link);
    expect([page.passage, page.variables.gold]).toEqual(['Chest', returned]);
    expect(page.text('.haymaker-loot')).toContain('Gold +3');
    for (const link of ['Start', 'Chest']) page.click(link);
    expect(page.variables.gold).toBe(revisited);
    expect(page.text().includes('Gold +3')).toBe(revisited > returned);
  });

  it('takes a count before the name too, and says when a chest is empty', async () => {
    const page = await adventure(
      '',
      '<<loot "2 potion, 5 $gold, 1d1 fang 100%" once true empty "Dust.">>[[Again|Start]]',
    );
    expect(page.text('.haymaker-loot')).toBe('Potion +2 Gold +5 Wolf fang +1');
    page.click('Again');
    expect(page.text('.haymaker-loot')).toBe('Dust.');
  });

  it('keeps two chests apart', async () => {
    const chest = (name: string) => `<<linkreplace "${name}">><<loot "fang" once true>><</linkreplace>>`;
    let page = await adventure('', `${chest('Left')}${chest('Right')}[[Again|Start]]`);
    page.click('Right');
    page = await page.reload();
    expect(page.text('.haymaker-loot')).toBe('Wolf fang +1');
    for (const link of ['Again', 'Right', 'Left']) page.click(link);
    expect(page.api.bag()).toEqual({ fang: 2 });
  });
});

describe('a new edition', () => {
  it('has its prices, classes and curve followed, and keeps an item that it lacks', async () => {
    const page = await adventure('<<item "relic">>', '[[Hall]]', ':: Hall\n');
    page.api.loot('relic, xp 25');
    page.click('Hall');
    const changed = '<<party levels "5">><<class "knight" grows "health 1">><<item "potion" price 1>>';
    const { api, variables, problems } = await page.reload(
      buildTwee(`:: StoryInit\n${INIT}${changed}\n\n:: Start\n\n:: Hall\n`),
    );
    expect(api.member('you')).toMatchObject({ level: 6, maxHealth: 29 });
    expect([api.buy('potion'), variables.gold, api.bag(), variables.bag.relic, problems()]).toEqual([
      true,
      19,
      { potion: 1 },
      1,
      [],
    ]);
  });
});

describe('mistakes', () => {
  it.each([
    ['<<item "slash" price 1>>', /already the id of a maneuver/],
    ['<<gear "potion">>', /already the id of an item/],
    ['<<class "mage" learns "fireball">>', /needs a level before each maneuver/],
    ['<<class "mage" points "power">>', /a number, a colon/],
    ['<<encounter "none" in "x">>', /needs foes/],
    ['<<party levels "900, 300">>', /totals that rise/],
    ['<<party rules "brawl">>', /not those of a battle/],
    ['<<party "you" "you">>', /listed twice/],
    ['<<loot "potoin 2">>', /"potion"/],
    ['<<loot "fang 120%">>', /over 100%/],
    ['<<loot>>', /needs what is found/],
    ['<<fighter "you" wears "swrod">><<fight party vs "wolf">>', /"sword"/],
    ['<<fighter "you" class "knigt">><<fight party vs "wolf">>', /"knight"/],
    ['<<fighter "you" grows "pwer 1">><<fight party vs "wolf">>', /"power"/],
    ['<<set $bag to new (class { data = {} })()>><<loot "fang">>', /write bag "\$bag.data"/],
    ['<<party "yuo">><<fight party vs "wolf">>', /"you"/],
    ['<<set $bag to ["potion"]>><<fight party vs "wolf">>', /an object of counts/],
  ])('%s is explained', async (markup, message) => {
    const page = await play(`:: StoryInit\n${INIT}\n\n:: Start\n${markup}`);
    expect(page.problems().join()).toMatch(message);
  });

  it("leaves a story's own stat called level, and its own <<item>>, alone", async () => {
    const page = await play(`:: StoryInit
<<stat "level">><<haymaker-item "potion" price 1>>
<<fighter "you" level 7 damage "level">><<party "you">>

:: Widgets [widget]
<<widget "item">>Mine.<</widget>>

:: Start
<<item "x">>`);
    expect([page.text(), page.api.member('you').stats.level, page.problems()]).toEqual(['Mine.', 7, []]);
  });
});

describe('afresh', () => {
  const PASSAGES = `:: Cache\n<<loot "xp 500, potion 2, mail" once true>><<party add "wolf">>\n
:: Again\n<<party "you" "mira" afresh true>>\n
:: Den\n<<fight party vs "3 wolf">>`;

  it('puts back levels, Health, gear and loot, empties the bag and purse, and leaves the rest of the story', async () => {
    const page = await adventure('<<set $name to "Ash">>', '', PASSAGES);
    const members = () => page.api.party().map((id) => page.api.member(id));
    const first = members();
    page.go('Cache');
    page.api.wear('you', 'mail');
    page.api.fighter('mira', { wounds: 5 });
    expect(members()).not.toEqual(first);
    page.go('Again');
    expect([members(), page.api.bag(), page.variables.gold, page.variables.name]).toEqual([first, {}, 0, 'Ash']);
    page.go('Cache');
    expect([page.api.bag(), page.problems()]).toEqual([{ potion: 2, mail: 1 }, []]);
  });

  it('drops a fight that was left unfinished, and Back undoes it', async () => {
    const page = await adventure('', '', PASSAGES);
    page.go('Cache');
    page.go('Den');
    page.choose(0);
    page.go('Again');
    expect(page.api.unfinished('Den')).toBeFalsy();
    page.back();
    expect([page.api.member('you').level > 1, page.api.bag().potion]).toEqual([true, 2]);
  });

  it('is refused in StoryInit', async () => {
    const page = await play(`:: StoryInit\n${INIT}<<party afresh true>>\n\n:: Start`);
    expect(page.problems().join()).toMatch(/no adventure to begin again/);
  });
});
