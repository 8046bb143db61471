/** A short playtest of the whole shipped story. `npm run bench -- story` plays enough to reach all that is rare. */
import { beforeAll, describe, expect, test } from 'vitest';
import type { PlaytestReport } from '../../src/tools/playtest/report';
import { whatToFix } from '../../src/tools/playtest/telling/fixes';
import { playtestOf } from '../support/playtest';
import { STORY_FOLDER } from './shipped-story';

const HANG = 15 * 60_000;
/** A median of fewer runs than this says little about a usual one. */
const FEWEST_READERS = 5;

const reports: PlaytestReport[] = [];

describe.each([
  ['shrewd', 40],
  ['careless', 20],
] as const)('%s readers', (player, runs) => {
  let report: PlaytestReport;
  beforeAll(async () => {
    reports.push((report = await playtestOf(STORY_FOLDER, { player, runs })));
  }, HANG);

  test('meet no error, no trap and no loop that pays', () => {
    expect([...report.errors, ...report.doubts, ...report.requests]).toEqual([]);
    expect(whatToFix(report).filter(({ kind }) => kind === 'trap' || kind === 'loop')).toEqual([]);
  });

  test('all come to a passage that is tagged as an ending', () => {
    const ended = report.endings.filter(({ kind }) => kind === 'tagged');
    expect(ended.reduce((sum, ending) => sum + ending.runs, 0)).toBe(runs);
  });

  test('read no line more than three times in a usual run', () => {
    expect(report.flavor.lines.length).toBeGreaterThan(0);
    expect(report.flavor.lines.filter((line) => line.runs >= FEWEST_READERS && line.usual > 3)).toEqual([]);
  });
});

test('between them they play every game on the bill, and read most of the flavor', () => {
  const fought = reports.flatMap(({ fights }) => fights.map(({ passage }) => passage));
  expect(fought).toEqual(
    expect.arrayContaining([
      ...['Cellar', 'The Sexton', 'Section 9', 'Duel', 'Free-for-All', 'Closed Fists Match'],
      ...['Stance Tournament', 'Brawl Tournament', 'Closed Fists Tournament'],
      ...['Two-Player Brawl', 'Two-Player Duel', 'Two-Player Closed Fists'],
    ]),
  );
  const read = reports.flatMap(({ flavor }) => flavor.passages.flatMap(({ passage, runs }) => (runs ? passage : [])));
  expect(new Set(read).size / reports[0].flavor.passages.length).toBeGreaterThan(2 / 3);
});

test('only the credits and the page for authors are kept from the playtest', () => {
  expect(reports[0].tagged.skip).toEqual(['Credits', 'Use this in your story']);
});
