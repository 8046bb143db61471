import { expect, test, vi } from 'vitest';
import { call, json, storyWith } from '../odds/command';
import { haymaker } from '../support/command';

vi.setConfig({ testTimeout: 600_000 });

const storyOf = (health: number, prayer = '<<affect "boss" heal 6>>[[Back|Throne]]') =>
  storyWith(
    `<<set $power to 0>><<maneuver "hit" damage "1d6 + $power">><<fighter "you" health 14 attacks "hit">>
<<interrupt "prays" when "boss.health <= 7" show [[Prayer]]>>`,
    `:: Throne\n<<fighter "boss" health ${health} damage "1d6">>
<<fight "you" vs "boss" interrupts "prays" win [[Won]] lose [[Lost]]>>
:: Prayer\n${prayer}\n\n:: Won [ending]\nYes.\n\n:: Lost [ending]\nNo.`,
    '<<set $power += 1>>[[Throne]]',
  );
const TUNE = 'tune --passage Throne --vary boss.health --target 0.5 --tolerance 0.08';

test('tune counts an interrupt that heals the boss, and a whole playtest agrees', async () => {
  const tuned = await json(storyOf(16), `${TUNE} --runs 1 --fights 100`);
  const without = await json(storyOf(16), `${TUNE} --runs 0`);
  expect(tuned).toMatchObject({ reached: true, fights: 100, inStory: { player: 'careless', unfinished: 0 } });
  expect(without.value - tuned.value).toBeGreaterThanOrEqual(4);
  // Each value meets the same dice, so more Health never wins more often for the reader by luck.
  const wins = tuned.tried.filter(({ margin }) => margin < 0.11).map(({ win }) => win);
  expect(wins).toEqual([...wins].sort((a, b) => b - a));

  const { stdout } = await haymaker([
    'playtest',
    storyOf(tuned.value),
    '--player',
    'careless',
    '--runs',
    '100',
    '--cores',
    '1',
    '--json',
  ]);
  const [{ met, won }] = JSON.parse(stdout).fights;
  expect(Math.abs(won / met - tuned.win)).toBeLessThan(Math.hypot(tuned.margin, 0.1));
});

test('odds gives the figure with interrupts beside the one without, the same on any number of cores', async () => {
  const line = 'odds --passage Throne --runs 2 --fights 40 --set hit.damage=1d6+2 --set boss.count=1';
  const found = await json(storyOf(16, '<<endfight "lose">>'), line);
  expect(found.win).toBeGreaterThan(0.6);
  expect(found.withInterrupts.win).toBeLessThan(0.2);
  const [one, two] = [await call(storyOf(16), line), await call(storyOf(16), `${line} --cores 2`)];
  expect(one.stdout).toMatch(/Win, with interrupts +\d[^]*careless player fought it 40 times/);
  expect(two).toEqual(one);
});

test('An interrupt that never leads back is named, and left out', async () => {
  const { stdout } = await call(storyOf(16, 'Amen.'), 'odds --passage Throne --runs 1 --fights 20');
  expect(stdout).toMatch(
    /could not be counted. \d+ of 20 fights in the story came to no end[^]*Not seen: the interrupt/,
  );
});
