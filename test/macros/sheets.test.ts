import { describe, expect, test } from 'vitest';
import { buttons, clipboardOf, enter, tick, type } from './support';

describe('<<createfighter>>', () => {
  const parts = {
    cellar: '<<createfighter "hero" next [[Duel]]>>',
    more: ':: Duel\n<<fight "hero" "dinah" rules "stances">>',
  };

  test('makes a fighter from answers that survive a reload', async () => {
    const first = await enter(parts);
    type(first, '<i>Mara</i>', 'name');
    tick(first, 'pronouns', 'other');
    type(first, 'xe/xem/xyr/xyrs/xemself', 'pronouns.other');
    tick(first, 'weapons', 'two');
    const page = await first.reload();
    page.click('Continue');
    expect(page.api.fighter('hero')).toMatchObject({
      pronouns: 'xe/xem/xyr/xyrs/xemself',
      perk: 'hp',
      weapons: 'two',
      style: 'powers',
    });
    expect(page.meters()['<i>Mara</i>: HP']).toBe(11);
    expect(page.variables.haymaker.answers).toEqual({});
  });

  test('asks again for a missing name or unfinished pronouns, and keeps the rest', async () => {
    const page = await enter(parts);
    page.click('Continue');
    expect(page.text('[role="status"]')).toBe('Give your fighter a name.');
    type(page, 'Mara', 'name');
    tick(page, 'pronouns', 'other');
    page.click('Continue');
    expect([page.passage, page.text('[role="status"]')]).toEqual(['Cellar', expect.stringContaining('five forms')]);
    expect(page.document.querySelector<HTMLInputElement>('[name="name"]')!.value).toBe('Mara');
  });
});

describe('<<prematch>>', () => {
  const parts = {
    cellar: '<<prematch "you" "dinah" next [[Match]]>>',
    more: `:: Match\n<<fight "you" "dinah" rules "closed-fists" result "$r">>
:: Gory [flavor opening rules-closed-fists in-bridge topic-blood]\nBlood on the bridge.
:: Calm [flavor opening in-bridge]\nMist on the bridge.`,
  };

  test.each([
    [false, 'Blood on the bridge.'],
    [true, 'Mist on the bridge.'],
  ])('sets the scene, and with a topic muted (%s) the match opens: %s', async (mute, line) => {
    const page = await enter(parts);
    expect(page.text()).toContain('Kevin Thien Vu Long Nguyen');
    if (mute) tick(page, 'mute.blood');
    tick(page, 'scene', 'bridge');
    page.click('Introduce');
    page.click('Continue');
    expect(page.log()).toContain(line);
  });

  test("shows each introduction in its own way, with the players' words as text", async () => {
    const page = await enter(parts);
    type(page, '<b>a red coat</b>', '1.look');
    const shown = ['arcade', 'announcers', 'charge'].map((style) => {
      tick(page, 'introduction', style);
      page.click('Introduce');
      const text = page.text('.hm-intro');
      page.click('Back');
      return text;
    });
    expect(new Set(shown).size).toBe(3);
    for (const text of shown) expect(text).toContain('<b>a red coat</b>');
  });

  test('can be skipped, which keeps the safety tools', async () => {
    const page = await enter(parts);
    tick(page, 'mute.blood');
    page.click('Skip');
    expect(page.variables.haymaker.muted).toEqual(['blood']);
    page.click('Stop');
    expect(page.variables.r).toMatchObject({ outcome: 'draw', reason: 'stopped' });
  });

  test('asks only the steps that the author lists', async () => {
    const page = await enter({ ...parts, cellar: '<<prematch "you" "dinah" steps "safety" next "Match">>' });
    expect([...page.document.querySelectorAll('legend')].map((legend) => legend.textContent)).toEqual(['Safety']);
    expect(buttons(page)).toContain('Continue');
  });
});

describe('<<settingvote>>', () => {
  const parts = {
    cellar: '<<settingvote humans 2 result "$where" next [[Duel]]>>',
    more: ':: Duel\n<<fight "you" "dinah">>\n\n:: Neon [flavor opening setting-future]\nNeon hums.',
  };

  test('settles at once when all agree, and flavor can select on it', async () => {
    const page = await enter(parts);
    tick(page, 'vote.0', 'future');
    page.click('Continue');
    expect(page.passage).toBe('Cellar');
    tick(page, 'vote.1', 'future');
    page.click('Continue');
    expect([page.api.setting(), page.variables.where]).toEqual(['future', 'future']);
    expect(page.log()).toContain('Neon hums.');
  });

  test('otherwise takes a pitch of 200 words from each, and the game master picks', async () => {
    const pitch = `<b>Bold</b> [[link]] *star* ${'word '.repeat(196)}`;
    const first = await enter(parts);
    tick(first, 'vote.0', 'east');
    tick(first, 'vote.1', 'future');
    first.click('Continue');
    type(first, pitch);
    first.click('Hand in');
    expect(first.text('[role="status"]')).toBe('Words still to write: 1');
    const page = await first.reload();
    expect(page.document.querySelector('textarea')!.value).toBe(pitch);
    for (const ending of ['one', 'two']) {
      type(page, pitch + ending);
      page.click('Hand in');
    }
    expect(page.text('.hm-pitch')).toBe(`${pitch}one`);
    const copied = clipboardOf(page);
    page.click('Copy as Markdown');
    expect(copied[0]).toContain(String.raw`\<b\>Bold\</b\> \[\[link\]\] \*star\*`);
    tick(page, 'pick', 'east');
    page.click('Continue');
    expect([page.passage, page.api.setting()]).toEqual(['Duel', 'east']);
  });
});
