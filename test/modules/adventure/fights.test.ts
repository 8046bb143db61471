import { describe, expect, it } from 'vitest';
import { play } from '../../support/story';
import { adventure, dummy, foesOn, spoilsOn, SURE } from './support';

const FIGHT = '<<fight party vs "boss" win [[End]] lose [[End]] rematch true>>';

describe('a fight with the party', () => {
  it.each(['picked', 'whole'] as const)('plays from an encounter to its rewards, with the %s pack', async (pack) => {
    const page = await adventure('', '<<fight party meets "forest" win [[End]] lose [[End]] seed 1>>', '', {
      pack: pack === 'picked' ? pack : undefined,
    });
    const wolves = foesOn(page).length;
    expect(page.playToEnd()).toBe('win');
    expect(page.api.member('you').xp).toBe(10 * wolves);
    expect(page.variables.gold).toBeGreaterThanOrEqual(20 + wolves);
    expect(spoilsOn(page)).toContain(`Experience +${10 * wolves}`);
    expect(page.problems()).toEqual([]);
  });

  it('keeps wounds with no option', async () => {
    const page = await adventure(`${SURE}<<fighter "boss" health 1 damage 3 accuracy 200 crit 0 speed 9>>`, FIGHT);
    page.playToEnd();
    expect(page.api.member('you').health + page.api.member('mira').health).toBe(24 + 18 - 3);
  });

  it('stands the fallen up with 1 Health after a defeat', async () => {
    const page = await adventure('<<fighter "boss" health 900 damage 99 accuracy 200 worth 50>>', FIGHT);
    expect(page.playToEnd()).toBe('lose');
    expect(['you', 'mira'].map((id) => page.api.member(id))).toMatchObject([
      { health: 1, xp: 0 },
      { health: 1, xp: 0 },
    ]);
  });

  it('gives several levels at once, tells each, and takes them back for a rematch', async () => {
    const page = await adventure(
      `${SURE}${dummy('boss', 'worth 60 drops "potion 2, $gold 7"')}`,
      FIGHT,
      ':: Up [flavor levels by-mira]\n?Actor is now of level ?level.',
    );
    const heard: unknown[] = [];
    page.document.addEventListener(':levelup', ({ detail }) => heard.push(detail));
    page.playToEnd();
    expect(spoilsOn(page)).toEqual([
      'Gold +7',
      'Potion +2',
      'Experience +60',
      'You: level 2. Health +6, Power +1, learns Cleave.',
      'You: level 3. Health +6, Power +1.',
      'Mira: level 2. Health +6, Power +1, learns Cleave.',
      'Mira: level 3. Health +6, Power +1.',
    ]);
    expect(page.log()).toContain('You reach level 3.');
    expect(page.log()).toContain('Mira is now of level 3.');
    expect(page.meters()).toMatchObject({ 'You: Health': 36, 'Mira: Health': 30 });
    expect(heard).toHaveLength(4);
    expect(heard[0]).toEqual({ id: 'you', level: 2, grew: { health: 6, power: 1 }, learned: ['cleave'], points: 0 });
    expect(page.api.member('you')).toMatchObject({ level: 3, xp: 60, next: 120, health: 36, maxHealth: 36 });
    const reloaded = await page.reload();
    expect([reloaded.api.member('you').xp, reloaded.variables.bag, reloaded.variables.gold]).toEqual([
      60,
      { potion: 2 },
      27,
    ]);
    reloaded.click('Rematch');
    expect(reloaded.api.member('you')).toMatchObject({ level: 1, xp: 0, health: 24 });
    expect([reloaded.api.bag(), reloaded.variables.gold]).toEqual([{}, 20]);
  });

  it('does not let a rematch take back what has been sold, or pay for it twice over', async () => {
    const page = await adventure(`${SURE}${dummy('boss', 'drops "fang"')}`, FIGHT);
    page.playToEnd();
    expect(page.api.sell('fang')).toBe(true);
    page.click('Rematch');
    expect([page.variables.bag.fang, page.variables.gold]).toEqual([0, 24]);
  });

  it('gives no experience for the summoned', async () => {
    const page = await adventure(
      `${SURE}${dummy('imp', 'worth 100')}<<maneuver "call" summons "imp" uses 1>>
       <<fighter "boss" health 1 attacks "call" speed 9 worth 5>>`,
      FIGHT,
    );
    page.playToEnd();
    expect([foesOn(page), page.api.member('you').xp]).toEqual([['boss', 'imp'], 5]);
  });

  it('leaves behind what a full bag has no room for', async () => {
    const page = await adventure(
      `${SURE}<<item "potion" most 3>><<set $bag.potion to 2>>${dummy('boss', 'drops "potion 4"')}`,
      FIGHT,
    );
    page.playToEnd();
    expect([spoilsOn(page), page.variables.bag.potion]).toEqual([['Potion +1', 'Potion: 3 left behind'], 3]);
  });

  it('gives a level to one who has fallen, and does not raise them', async () => {
    const page = await adventure(`${SURE}${dummy('boss', 'worth 20')}<<fighter "mira" wounds 18>>`, FIGHT);
    page.playToEnd();
    expect(page.api.member('mira')).toMatchObject({ level: 2, health: 0, maxHealth: 24 });
  });

  it('starts a foe at a level', async () => {
    const page = await adventure('<<fighter "boss" class "knight" health 10 level 3>>', FIGHT);
    expect(page.api.current().health.boss).toBe(22);
  });

  it('refuses to change gear or use an item while it runs', async () => {
    const page = await adventure('<<fighter "boss" health 900 damage 1>><<set $bag to { potion: 1, mail: 1 }>>', FIGHT);
    expect([page.api.wear('you', 'mail'), page.api.use('potion', 'you'), page.api.rest()]).toEqual([
      false,
      false,
      false,
    ]);
  });

  it.each([
    ['d20', 'hp 12 ac 12', 'grows "hp 1d8"'],
    ['gamebook', 'skill 12 stamina 20', 'grows "stamina 2"'],
  ])('works under %s', async (rules, stats, grows) => {
    const page = await play(`:: StoryInit
<<item "potion" heal 4 price 2>>
<<fighter "you" ${stats} ${grows}>>
<<fighter "rat" health 1 damage 0 worth 100 drops "potion, money 3">>
<<party "you" rules "${rules}">>

:: Start
<<fight party vs "rat" seed 3>>`);
    const { maxHealth } = page.api.member('you');
    expect(page.playToEnd()).toBe('win');
    expect(page.api.current().rules).toBe(rules);
    expect(page.api.member('you').maxHealth).toBeGreaterThan(maxHealth);
    expect([page.api.bag(), page.api.money(), page.problems()]).toEqual([{ potion: 1 }, 3, []]);
  });
});

describe('a fight that is left unfinished', () => {
  async function wounded() {
    const page = await adventure(
      `${SURE}<<party remove "mira">><<fighter "you" damage 1 crit 0>><<fighter "boss" health 3 damage 2 accuracy 200 crit 0>>`,
      '[[Ring]]',
      `:: Ring\n${FIGHT}\n[[Start]]\n\n:: Menu\n<<return>>\n\n:: StoryMenu\n[[Menu]]`,
    );
    page.click('Ring');
    page.choose('Attack');
    return page;
  }

  it('holds the party during each trip to the sidebar', async () => {
    const page = await wounded();
    for (let trip = 0; trip < 2; trip++) {
      page.click('Menu');
      expect(page.api.rest()).toBe(false);
      page.click('Return');
      expect([page.api.rest(), page.api.current().health.boss]).toEqual([false, 2]);
    }
    page.playToEnd();
    expect(page.api.member('you').health).toBe(20);
    page.click('Rematch');
    expect(page.api.current().health.you).toBe(24);
  });

  it('lets them go with their wounds by a link, resumes, and starts afresh after a rest', async () => {
    const page = await wounded();
    page.click('Start');
    expect(page.api.member('you').health).toBe(22);
    page.click('Ring');
    expect(page.api.current().health).toEqual({ you: 22, boss: 2 });
    page.click('Start');
    expect(page.api.rest()).toBe(true);
    page.click('Ring');
    expect(page.api.current().health).toEqual({ you: 24, boss: 3 });
  });
});

describe('items in a fight', () => {
  const BOSS = '<<fighter "boss" health 900 damage 0>><<fighter "you" wounds 20 speed 9>>';
  const offered = (page) => page.text('.haymaker-choices').includes('Potion');

  it('are offered while the bag holds one, and used up', async () => {
    const page = await adventure(`${BOSS}<<set $bag.potion to 1>>`, FIGHT);
    page.choose('Potion');
    expect([page.variables.bag.potion, offered(page)]).toEqual([0, false]);
    expect(page.api.current().health.you).toBeGreaterThan(4);
  });

  it('come into reach when the story gives one in the middle', async () => {
    const page = await adventure(BOSS, `${FIGHT}<<link "Search">><<loot "potion">><</link>>`);
    expect(offered(page)).toBe(false);
    page.click('Search');
    page.choose('Potion');
    expect([page.variables.bag.potion, page.problems()]).toEqual([0, []]);
  });

  it.each([
    ['-1', false],
    ['"2"', true],
    ['0.5', false],
    ['null', false],
  ])('count $bag.potion of %s as a reader would', async (count, isOffered) => {
    const page = await adventure(`${BOSS}<<set $bag.potion to ${count}>>`, FIGHT);
    expect(offered(page)).toBe(isOffered);
    if (isOffered) page.choose('Potion');
    expect(page.api.bag()).toEqual(isOffered ? { potion: 1 } : {});
  });

  it('are not taken from the bag by a foe with a copy', async () => {
    const page = await adventure(
      `<<set $bag.potion to 1>><<maneuver "swig" like "potion" uses 1>><<fighter "boss" health 900 wounds 50 attacks "swig" speed 9>>`,
      FIGHT,
    );
    expect([page.log().includes('Swig'), page.variables.bag.potion]).toEqual([true, 1]);
  });
});

describe('encounters', () => {
  const place = (more: string, options = '') =>
    adventure(
      `${SURE}${dummy('bat')}${dummy('rat')}${dummy('owl')}${more}`,
      '[[Cave]]',
      `:: Cave\n<<fight party meets "cave" win [[Start]] ${options}>>\n\n:: Bats [flavor opening bats]\nWings!`,
    );
  const TWO = '<<encounter "bats" in "cave" foes "bat">><<encounter "rats" in "cave" foes "rat">>';

  function meet(page): string {
    page.click('Cave');
    const [foe] = foesOn(page);
    page.playToEnd();
    page.click('Continue');
    return foe;
  }

  it('never repeats while there is another, and heeds when', async () => {
    const page = await place(`${TWO}<<encounter "owls" in "cave" foes "owl" when "$night" weight 999>>`);
    expect(Array.from({ length: 6 }, () => meet(page)).join('')).toMatch(/^(batrat){3}$|^(ratbat){3}$/);
    page.variables.night = true;
    expect(meet(page)).toBe('owl');
  });

  it('is the same after a reload and in a rematch', async () => {
    let page = await place(TWO, 'rematch true');
    page.click('Cave');
    const foes = foesOn(page);
    page = await page.reload();
    expect(foesOn(page)).toEqual(foes);
    page.playToEnd();
    page.click('Rematch');
    expect(foesOn(page)).toEqual(foes);
  });

  it('has its id as a flavor tag', async () => {
    const page = await place(TWO);
    for (let time = 0; time < 2; time++) {
      page.click('Cave');
      expect(page.log().includes('Wings!')).toBe(foesOn(page)[0] === 'bat');
      page.playToEnd();
      page.click('Continue');
    }
  });

  it('lets the reader walk on once a place is used up', async () => {
    let page = await place('<<encounter "bats" in "cave" foes "bat" once true>>');
    page.click('Cave');
    page = await page.reload();
    page.playToEnd();
    page.click('Continue');
    page.click('Cave');
    expect(page.text()).toContain('Nothing stirs.');
    page.click('Continue');
    expect([page.passage, page.problems()]).toEqual(['Start', []]);
  });

  it('names the nearest place', async () => {
    const page = await place('<<encounter "bats" in "caves" foes "bat">>');
    page.click('Cave');
    expect(page.problems().join()).toMatch(/"cave".*"caves"/);
  });
});

it('in a full bag, each item has its figures once its fold is open', async () => {
  const ids = Array.from({ length: 40 }, (_, number) => `tonic-${number + 10}`);
  const page = await play(`:: StoryInit
${ids.map((id, place) => `<<item "${id}" heal ${place + 1}>>`).join('')}
<<fighter "you" health 90 wounds 60>><<fighter "rat">><<party "you" bag "$bag">>
<<set $bag to ${JSON.stringify(Object.fromEntries(ids.map((id) => [id, 3])))}>>

:: Start
<<fight party vs "rat">>`);
  page.document.querySelector<HTMLElement>('.hm-folds button:last-child')!.click();
  expect(page.text('.haymaker-choices button:last-child')).toBe('Tonic 49 +40 Health 3 left');
});
