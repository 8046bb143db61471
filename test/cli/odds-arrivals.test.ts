import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { call, json, storyWith } from '../odds/command';

vi.setConfig({ testTimeout: 240_000 });

const INIT = `<<set $sword to false, $gold to 0>>
<<gear "sword" when "$sword" boost "power 3">><<maneuver "hit" damage "1d4 + power">>
<<fighter "you" health 12 attacks "hit" has "sword">><<fighter "ogre" health 14 damage "1d4">>
<<fighter "rat" health 3 damage 1>>`;
const FORK = '[[Left|Hall][$sword to true]] [[Right|Hall]]';
const lines = ({ assumptions }) => assumptions.join('\n');

test('Half of the readers have the sword, and the odds weigh both kinds', async () => {
  const story = storyWith(INIT, ':: Hall\n<<fight "you" vs "ogre">>', FORK);
  const [armed, bare] = [await json(story, 'odds you vs ogre --set sword=true'), await json(story, 'odds you vs ogre')];
  const report = join(dirname(story), 'hall.html');
  const found = await json(story, 'odds --passage Hall --report', report);
  const share = Number(/\$sword in (\d+)%/.exec(lines(found))?.[1]) / 100;
  expect(found).toMatchObject({ exact: false, arrivals: { runs: 40, of: 40, ways: 2 } });
  expect(found.win).toBeCloseTo(share * armed.win + (1 - share) * bare.win, 2);
  expect(Math.abs(found.win - (armed.win + bare.win) / 2)).toBeLessThan(found.margin);
  expect(found.margin).toBeLessThan((armed.win - bare.win) / 4);
  expect(readFileSync(report, 'utf8')).toContain('As 40 of 40 runs of a playtest arrived');

  const all = await json(story, 'odds --all --cores 2');
  expect(all.fights[0].careless).toMatchObject({ win: found.win, margin: found.margin });
  expect(await json(story, 'odds --passage Hall --runs 6 --variable sword=true')).toMatchObject({
    win: armed.win,
    exact: true,
  });
  expect((await json(story, 'odds --passage Hall --runs 0')).win).toBe(bare.win);
});

test("Definitions on the way, the passage's own doing, visited() and foes from a widget all count", async () => {
  const story = storyWith(
    `${INIT}<<gear "sword" when "visited('Forge') gt 0">>`,
    `:: Forge\n<<fighter "you" health 7>>[[Yard]]
:: Yard\n<<set _foe to "ogre">><<fighter "ogre" health \`10 + visited()\`>><<battle _foe>>
:: Widgets [widget]\n<<widget "battle">><<fight "you" vs $args[0]>><</widget>>`,
    '[[Forge]]',
  );
  const { fights } = await json(story, 'odds --all --runs 3');
  const same = await json(storyWith(INIT), 'odds you vs ogre --set sword=true --set you.health=7 --set ogre.health=11');
  expect(fights).toMatchObject([
    { lineup: 'you vs ogre', careless: { exact: true, win: expect.closeTo(same.win, 9) } },
  ]);
});

test('A party comes with its level, gear, bag and wounds, and each encounter has its own arrivals', async () => {
  const init = `<<item "potion" heal 6>><<gear "axe" slot "hand" boost "power 2">><<maneuver "hit" damage "1d4 + power">>
<<fighter "you" health 14 attacks "hit">><<fighter "ogre" health 20 damage "1d4">><<party "you" bag "$bag">>
<<encounter "lair" in "cave" foes "ogre">><<encounter "never" in "cave" foes "2 ogre" when "$late">>`;
  const gifts = '<<loot "potion 2">><<fighter "you" wears "axe" level 2>><<affect "you" damage 5>>';
  const cave = ':: Cave\n<<fight party meets "cave">>';
  const { fights } = await json(
    storyWith(init, `:: Camp\n${gifts}[[Cave]]\n\n${cave}`, '[[Camp]]'),
    'odds --all --runs 3',
  );
  const same = await json(storyWith(init, '', gifts), 'odds party vs ogre');
  expect(fights[0].careless.win).toBeCloseTo(same.win, 9);
  expect(fights[0].caveats.join()).toMatch(/at level 2, you at Health \d+, you with axe and \$bag.potion 2/);
  expect(fights[1].caveats.join()).toContain('None of 3 runs of a playtest reached this fight');
});

test('A passage that only works for those who really come to it has odds', async () => {
  const hall = ':: Hall\n<<fighter "ogre" health $size>><<fight "you" vs $foe>>';
  const story = storyWith(INIT, hall, '[[Hall][$size to 9, $foe to "ogre"]]');
  const { win } = await json(story, 'odds you vs ogre --set ogre.health=9');
  const { stdout, stderr } = await call(story, 'odds --passage Hall --runs 1 --json');
  expect([JSON.parse(stdout).win, stderr]).toEqual([win, '']);
  expect((await call(story, 'odds --passage Hall --runs 0')).status).toBe(1);
});

test('Runs skip the tales that have no bearing on the fight, but not a detour that has', async () => {
  const story = storyWith(
    INIT,
    `:: Other\nThe end.\n\n:: Market\n[[Work|Smith][$gold to 5]]
:: Smith\n<<if $gold gt 0>><<set $sword to true>><</if>>[[Gate]]
:: Tale\n[[Market]] [[Gate]]\n\n:: Gate\n[[Hall]]\n\n:: Hall\n<<fight "you" vs "ogre">>`,
    '[[Other]] [[Tale]]',
  );
  expect((await json(story, 'odds --passage Hall --runs 12')).arrivals).toEqual({ runs: 12, of: 12, ways: 2 });
  expect((await json(story, 'odds --passage Hall --runs 4 --from Gate')).arrivals.ways).toBe(1);
});

test('No run is played for a fight with assume, or one that nothing can change', async () => {
  const story = storyWith(
    INIT,
    ':: Hall\n<<fight "you" vs "ogre" assume "$sword to true">>\n\n:: Pit\n<<fight "rat" vs "ogre">>',
    FORK,
  );
  const { stdout, stderr } = await call(story, 'odds --all --runs 5');
  expect(stdout).toContain('Every chance is exact.');
  expect(stdout).not.toContain('playtest');
  expect(stderr).toContain('No run is played');
});

test.each([
  ['odds you vs ogre --runs 5', 'Add --passage'],
  ['odds --all --from Hal', 'Did you mean "Hall"'],
])('"%s" is refused', async (line, reason) => {
  const story = storyWith(INIT, ':: Hall\n<<fight "you" vs "ogre">>', FORK);
  expect(await call(story, line)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
});
