import { beforeAll, expect, test } from 'vitest';
import { inRoot } from '../../../build/paths';
import type { PlaytestReport } from '../../../src/tools/playtest/report';
import { reportLines } from '../../../src/tools/playtest/telling/printed-report';
import { playtestOf } from '../../support/playtest';

let report: PlaytestReport;
let printed: string;
beforeAll(async () => {
  report = await playtestOf(inRoot('test', 'fixtures', 'playtest', 'planted.twee'), { runs: 40 });
  printed = reportLines(report, 400).join('\n');
}, 300_000);

test('a typo and a broken link in a rare branch are errors, with the shortest way to them', () => {
  const seen = report.passages.find(({ passage }) => passage === 'Ditch')!.runs;
  const where = { passage: 'Ditch', runs: seen, path: expect.arrayContaining(['Start', 'Road', 'Ditch']) };
  expect(seen).toBeLessThan(12);
  expect(report.errors).toMatchObject([
    { ...where, message: 'macro <<sett>> does not exist' },
    { ...where, message: expect.stringMatching(/"Go back".*"Strat"\. Did you mean "Start"\?/) },
  ]);
});

test('a door whose key cannot be had is unreached, and named with the passage that it is in', () => {
  expect(report.unreached).toEqual(['Vault', 'Treasure', 'Glory']);
  expect(report.linkedFrom.Vault).toEqual(['Door']);
  expect(printed).toMatch(/The way to "Vault" never opened.*\n.*named in "Door"/);
});

test('a boss out of reach is never beaten, and is among the things to fix', () => {
  expect(report.fights.find(({ passage }) => passage === 'Lair')).toMatchObject({
    ...{ met: 40, won: 0, lost: 40, fled: 0 },
    arrival: { you: { health: 20, level: 1 } },
  });
  expect(report.endings).toMatchObject([{ passage: 'Ashes', runs: 40 }]);
  expect(printed).toContain('2. The fight in "Lair" is out of reach');
});

test('a shop that pays more than it asks is a loop; a stock that runs down and a gift that runs out are not', () => {
  expect(report.loops).toMatchObject([{ passage: 'Market', pays: 3 }]);
  expect(report.loops[0].presses.map(({ label }) => label).sort()).toEqual(['Buy a gem', 'Sell a gem']);
});
