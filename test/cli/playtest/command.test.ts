import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { haymaker } from '../../support/command';
import { folderWith } from '../../support/folder';

const SLOW = 300_000;
const STORY = {
  'story/story.twee': `:: Start\nThe gate. [[Yard]]\n\n:: Yard\nYou rolled <<= random(1e6)>>. [[Well]] [[Home]]

:: Well\n<<sett $wet to true>>[[Home]]\n\n:: Home [ending]\nThe end. [[Start]]`,
};

test(
  'an error fails the command, and its id alone replays the run',
  async () => {
    const cwd = folderWith(STORY);
    const flags = ['--runs', '6', '--from', 'Yard', '--steps', '9', '--player', 'careless', '--report', 'out/r.html'];
    const { status, stdout, stderr } = await haymaker(['playtest', '--json', ...flags], { cwd });
    const report = JSON.parse(stdout);
    expect([status, stderr]).toEqual([1, '']);
    expect(report).toMatchObject({ runs: 6, endings: [{ passage: 'Home', runs: 6 }], unreached: ['Start'] });
    expect(report.errors).toMatchObject([{ passage: 'Well', path: ['Yard', 'Well'] }]);

    const replay = await haymaker(['playtest', '--replay', report.errors[0].replay, '--play', 'luck.html'], { cwd });
    const [rolled] = /You rolled \d+/.exec(replay.stdout)!;
    expect(replay.status).toBe(1);
    expect(replay.stdout).toMatch(/Yard[^]*> Well[^]*<<sett>> does not exist[^]*> Home[^]*The end\./);
    expect(readFileSync(join(cwd, 'out', 'r.html'), 'utf8')).toContain(rolled);
    expect(readFileSync(join(cwd, 'luck.html'), 'utf8')).toContain('Config.passages.start = "Yard"');
  },
  SLOW,
);

test(
  'a published page is played, and one with no error passes',
  async () => {
    const cwd = folderWith({ 'story/story.twee': ':: Start\n[[Home]]\n\n:: Home\nThe end.' });
    await haymaker(['build'], { cwd });
    const { status, stdout } = await haymaker(['playtest', 'dist/index.html', '--runs', '2'], { cwd });
    expect([status, stdout]).toEqual([0, expect.stringContaining('Home')]);
  },
  SLOW,
);

test.each([
  [['--runs', '0'], /whole number from 1/],
  [['--player', 'clever'], /shrewd, careless/],
  [['--from', 'yard'], /Did you mean "Yard"/],
  [['--replay', '17'], /is no run's id/],
  [['--replay', 'shrewd-abc-fzzz'], /no longer has/],
  [['--replay', 'shrewd-abc', '--player', 'careless'], /remove the flag/],
  [['--play', 'page.html'], /Add --replay/],
])(
  '%j is a wrong call',
  async (flags, message) => {
    const { status, stderr } = await haymaker(['playtest', ...flags], { cwd: folderWith(STORY) });
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  },
  SLOW,
);
