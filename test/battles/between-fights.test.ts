import { describe, expect, test } from 'vitest';
import { play, type Page } from '../support/story';
import { arena, press, STEADY, twee } from './support';

const savedFighter = (page: Page, id: string) => JSON.parse(JSON.stringify(page.variables.haymaker.fighters[id]));

describe('what a fighter carries', () => {
  const INIT = `${STEADY}<<status "rot" damage 1 turns 5 stacks 3 lasts true>><<fighter "pal" health 20 mana 5 damage 50>>`;
  const AS_TEXT = { bears: 'rot 5 x 2', spent: 'mana 2', wounds: 3 };
  const CAMP = ':: Camp\n<<fightercard "pal">>';
  const FIGHT = '<<fight "pal" vs "hag" keep-wounds true>>';
  const WORN = '<<affect "pal" inflicts "rot" damage 3 restores "mana -2">><<affect "pal" inflicts "rot">>';

  test('is saved as data, and scripts read it as an author would type it', async () => {
    const page = await (await arena(INIT, WORN)).reload();
    const bears = [{ id: 'rot', turns: 5, stacks: 2 }];
    expect(savedFighter(page, 'pal')).toEqual({ bears, spent: { mana: 2 }, wounds: 3 });
    expect(page.api.fighter('pal')).toMatchObject(AS_TEXT);
  });

  test('is put back by a rematch', async () => {
    const page = await arena(INIT, `${WORN}[[Pit]]`, `:: Pit\n${FIGHT}`);
    const before = savedFighter(page, 'pal');
    page.go('Pit');
    page.playToEnd();
    expect(page.api.fighter('pal')).toMatchObject({ bears: 'rot 4 x 2', wounds: 5 });
    page.click('Rematch');
    expect([savedFighter(page, 'pal'), page.problems()]).toEqual([before, []]);
  });

  test.each([1, 2])('is read from the text that a save of format %i holds', async (version) => {
    const page = await play(twee(INIT, FIGHT, CAMP));
    const saved = { version, fighters: { pal: AS_TEXT }, maneuvers: {} };
    page.variables.haymaker = page.window.JSON.parse(JSON.stringify(saved));
    page.go('Camp');
    expect(page.text('.haymaker-card')).toMatch(/17\/20.*3\/5.*Rot/);
    page.go('Arena');
    page.playToEnd();
    expect([savedFighter(page, 'pal').bears, page.problems()]).toEqual([[{ id: 'rot', turns: 4, stacks: 2 }], []]);
  });
});

describe('in a pack with no battles', () => {
  const brawl = (init: string, passage: string) =>
    arena(`${init}<<fighter "dinah">>`, passage, ':: Pit\n<<fight "you" "dinah">>', { pack: 'duels' });

  test('<<affect>> hurts and heals a brawler between fights', async () => {
    const page = await brawl('<<fighter "you" health 30>>', '<<affect "you" damage "max-health / 2" heal 4>>');
    page.go('Pit');
    expect([page.api.current().health.you, page.problems()]).toEqual([19, []]);
  });

  test('<<affect>> writes a bound Health, and keeps the highest that it has been', async () => {
    const page = await brawl(
      '<<set $hp to 30>><<fighter "you" health "$hp">>',
      '<<affect "you" damage 9>><<affect "you" heal 99>>',
    );
    expect([page.variables.hp, page.api.fighter('you').highest, page.problems()]).toEqual([30, 'health 30', []]);
  });

  test('<<skillcheck>> rolls against Health', async () => {
    const page = await brawl(
      '<<fighter "you" health 10>>',
      '<<skillcheck "you" test "1d20 <= health" cost "health 1">>',
    );
    expect(page.text()).toContain('You need 1d20 ≤ Health 10. Your chance is 50%. It costs 1 Health.');
    press(page, 'roll');
    expect([page.api.fighter('you').wounds, page.problems()]).toEqual([1, []]);
  });
});
