import { expect, test } from 'vitest';
import { Journal } from '../../../src/tools/playtest/journal';
import { planOf, USUAL } from '../../../src/tools/playtest/run-id';
import { Tally } from '../../../src/tools/playtest/tally/tally';
import { reportLines } from '../../../src/tools/playtest/telling/printed-report';

/** Each run is how often it read each line. */
function reportOf(runs: Record<string, number>[]) {
  const tally = new Tally();
  runs.forEach((counts, number) => {
    const run = new Journal(planOf(USUAL, number)).finish({ passage: 'End', ending: 'tagged' });
    tally.add({ ...run, lines: Object.entries(counts).map(([text, reads]) => ({ passage: 'Hits', text, reads })) });
  });
  const passages = [{ name: 'Hits', tags: ['flavor', 'hit'], text: '' }];
  return tally.report({ ...USUAL, runs: runs.length }, { title: 'Branches', passages }, []);
}

test('a line that one branch repeats comes before one that every run reads, and one long run does not make it so', () => {
  const report = reportOf([
    { all: 2, branch: 4 },
    { all: 2, branch: 5 },
    { all: 2, branch: 6 },
    { all: 2 },
    { all: 42 },
  ]);
  expect(report.flavor.lines).toEqual([
    { passage: 'Hits', text: 'branch', reads: 3, runs: 3, usual: 5, most: 6 },
    { passage: 'Hits', text: 'all', reads: 10, runs: 5, usual: 2, most: 42 },
  ]);
  expect(reportLines(report, 100).slice(-4)).toEqual([
    '  - branch',
    '    From "Hits": usually 5 times and at most 6, in the 3 runs that read it',
    '  - all',
    '    From "Hits": usually 2 times and at most 42, in the 5 runs that read it',
  ]);
});
