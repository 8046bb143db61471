import { describe, expect, test } from 'vitest';
import type { PlaytestReport } from '../../../src/tools/playtest/report';
import { shortPath, whatToFix } from '../../../src/tools/playtest/telling/fixes';
import { plainText } from '../../../src/tools/playtest/telling/printed-report';
import { sortUnreached } from '../../../src/tools/playtest/telling/unreached';
import { fightWith, reportWith, seen, troubled } from './made-up-reports';

const leads = (parts: Partial<PlaytestReport>) => whatToFix(reportWith(parts)).map(({ words }) => plainText(words));

test('the worst comes first', () => {
  expect(whatToFix(troubled('Miller')).map(({ kind, passage }) => `${kind} ${passage}`)).toEqual([
    ...['error Miller', 'trap Loft', 'trap Miller', 'trap Well'],
    ...['fight Miller', 'loop Shop', 'ending Vault'],
  ]);
});

test('errors that come together are one thing to fix', () => {
  const error = (message: string, runs: number) => ({ passage: 'Start', message, runs, path: [], replay: 'r' });
  const fixes = whatToFix(reportWith({ errors: [error('Rare', 2), error('One', 200), error('Two', 200)] }));
  expect(fixes.map(({ under = [] }) => under.map(plainText))).toEqual([['One', 'Two'], ['Rare']]);
});

test('a passage with nothing to press is a dead end only in a story that tags its endings', () => {
  expect(leads({})).toEqual([]);
  expect(leads({ tagged: { ending: ['Start'], skip: [] } })).toEqual([
    'A dead end at "Home", in 100.0%\u00a0±1.9% of runs',
  ]);
});

test('runs that are given up for one cause are one thing to fix, wherever they stopped', () => {
  const stopped = (passage: string, runs: number) => ({ passage, runs, replay: 'r', cause: 'steps' as const });
  expect(leads({ endings: [], unfinished: [stopped('Start', 50), stopped('Home', 150)] })).toEqual([
    'No run came to an ending',
    '100.0%\u00a0±1.9% of runs went round without ending, most often at "Home"',
  ]);
});

describe('a fight', () => {
  const between = (...fights: PlaytestReport['fights']) =>
    leads({
      fights: [
        fightWith('A', 200, 4),
        fightWith('B', 200, 10),
        ...fights,
        fightWith('Y', 60, 3),
        fightWith('Z', 60, 0),
      ],
    });

  test('is far harder only if it is so after both margins', () => {
    expect(between(fightWith('Boss', 200, 120))).toEqual(['The fight in "Boss" is far harder than those around it']);
    expect(between(fightWith('Boss', 10, 6))).toEqual([]);
    expect(between(fightWith('Boss', 200, 70))).toEqual([]);
  });

  test('is not hidden by a hard one beside it', () => {
    expect(between(fightWith('Boss', 200, 120), fightWith('Twin', 200, 130))).toHaveLength(2);
  });

  test('is out of reach with no other to compare it with', () => {
    expect(leads({ fights: [fightWith('Boss', 200, 195)] })).toEqual(['The fight in "Boss" is out of reach']);
    expect(leads({ fights: [fightWith('Boss', 200, 120)] })).toEqual([]);
  });

  test('raises no alarm on five runs, however often they try', () => {
    expect(between({ ...fightWith('Boss', 5, 5), met: 250, lost: 250 })).toEqual([]);
  });

  test('that readers flee is no wall', () => {
    expect(between(fightWith('Boss', 200, 5, 195))).toEqual([]);
  });
});

describe('unreached passages', () => {
  const parts: Partial<PlaytestReport> = {
    endings: [{ passage: 'Home', runs: 200, replay: 'r', kind: 'tagged' }],
    passages: [seen('Start'), seen('Duel'), seen('Home')],
    fights: [fightWith('Duel', 200, 0)],
    unreached: ['Vault', 'Gold', 'Cheats', 'Warp', 'constructor', 'Draft', 'Credits', 'Defeat'],
    linkedFrom: {
      ...{ Vault: ['Start', 'Gold'], Gold: ['Vault'], Cheats: ['Start'], Warp: ['Cheats'] },
      ...{ Draft: ['constructor'], Credits: ['Home'], Defeat: ['Duel'] },
    },
    tagged: { ending: ['Home'], skip: ['Cheats'] },
  };

  test('are sorted by why', () => {
    expect(sortUnreached(reportWith(parts))).toEqual({
      doors: [
        { passage: 'Vault', from: ['Start'], behind: ['Gold'], followsFight: false },
        { passage: 'Defeat', from: ['Duel'], behind: [], followsFight: true },
      ],
      skipped: ['Cheats', 'Warp'],
      unnamed: ['constructor'],
      adrift: ['Draft', 'Credits'],
    });
  });

  test('that are endings come first, each with its cause', () => {
    expect(
      leads({ ...parts, tagged: { ending: ['Home', 'Gold', 'Defeat', 'Draft', 'Warp'], skip: ['Cheats'] } }),
    ).toEqual([
      'The way to "Vault" never opened, so no run reached the ending "Gold"',
      'No run reached the ending "Defeat"',
      'No run reached the ending "Draft"',
    ]);
  });

  test('need fixing only at a door, and not with --from', () => {
    expect(leads(parts)).toEqual(['The way to "Vault" never opened']);
    expect(leads({ ...parts, from: 'Start' })).toEqual([]);
  });
});

test.each([
  ['A B A C', 'A > B > A > C'],
  ['A B C D E F G H I J', 'A > B > … > G > H > I > J (10 passages)'],
  ['A Hub x Hub y Hub z Hub C D E F', 'A > Hub > … > C > D > E > F (12 passages)'],
  ['A A A A A A A A A A A A', 'A > A > … > A > A > A > A (12 passages)'],
])('the path %s is told as %s', (path, told) => {
  expect(
    plainText(shortPath(path.split(' ')))
      .replaceAll('"', '')
      .replaceAll('\u00a0', ' '),
  ).toBe(told);
});
