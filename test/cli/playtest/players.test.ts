import { expect, test } from 'vitest';
import { inRoot } from '../../../build/paths';
import { storyFile } from '../../support/folder';
import { playtestOf, runsOf } from '../../support/playtest';

const SLOW = 300_000;
const VILLAGE = inRoot('test', 'fixtures', 'playtest', 'village.twee');

test(
  'a shrewd reader buys and wears what helps, grows, and does better than a careless one',
  async () => {
    const shrewd = await playtestOf(VILLAGE, { runs: 16 });
    const careless = await playtestOf(VILLAGE, { runs: 16, player: 'careless' });
    const wins = ({ endings }: typeof shrewd) => endings.find(({ passage }) => passage === 'Won')?.runs ?? 0;
    expect([shrewd.errors, careless.errors]).toEqual([[], []]);
    expect(wins(shrewd)).toBeGreaterThan(wins(careless) + 2);
    expect(shrewd.unused).toEqual(
      expect.arrayContaining([
        { kind: 'maneuver', id: 'tickle', why: 'never offered' },
        { kind: 'item', id: 'crown', why: 'never offered' },
        { kind: 'item', id: 'lamp', why: 'never wanted' },
        { kind: 'gear', id: 'stick', why: 'never wanted' },
      ]),
    );
    expect(shrewd.unused.map(({ id }) => id)).not.toEqual(expect.arrayContaining(['sword']));
    expect(careless.unused.every(({ why }) => why === 'never offered')).toBe(true);
    const { arrival } = shrewd.fights.find(({ passage }) => passage === 'Cave')!;
    expect(arrival.you.maxHealth).toBe(18 + 6 * arrival.you.level);
    expect(shrewd.passages.find(({ passage }) => passage === 'Start')!.money).toMatchObject({
      low: expect.toSatisfy((gold: number) => gold >= 15 && gold < 20),
    });
  },
  SLOW,
);

const INTERRUPTED = `:: StoryInit
<<set $heard to 0>>
<<maneuver "blow" damage 5 hit "true" critical "false">>
<<fighter "you" health 50 attacks "blow">>
<<fighter "hag" health 10 attacks "blow" speed 9>>
<<fighter "giant" health 900 attacks "blow">>
<<interrupt "begs" when "hag.health <= 5" show [[Plea]]>>

:: Handlers [script]
$(document).on(':fightend', () => State.variables.heard++);

:: Start
<<fight "you" vs "hag" interrupts "begs" win [[Giant]]>>

:: Plea
<<link "Heal her" "Start">><<affect "hag" heal 5>><</link>>

:: Giant
<<fight "you" vs "giant" flee [[End]] lose [[Dead]]>>

:: End [Ending]
Heard $heard. [[Start]] [[Notes]]

:: Dead [ending]

:: Notes [playtest-skip]

:: The hag hits [flavor hit by-hag]
?Actor claws you.

:: Never [flavor heal by-giant]
Unread.
`;

test(
  'interrupts, handlers and flavor run; Health is taken before the first blow; and a hopeless fight is fled',
  async () => {
    const story = storyFile(INTERRUPTED);
    const report = await playtestOf(story, { runs: 4 });
    expect(report.fights).toMatchObject([
      { passage: 'Start', met: 4, won: 4, rounds: 3, arrival: { you: { health: 50 } } },
      { passage: 'Giant', met: 4, fled: 4 },
    ]);
    expect(report.flavor.passages.slice(0, 2)).toEqual([
      { passage: 'The hag hits', reads: 3, runs: 4 },
      { passage: 'Never', reads: 0, runs: 0 },
    ]);
    expect(report.flavor.lines[0]).toEqual({
      passage: 'The hag hits',
      text: '?Actor claws you.',
      reads: 3,
      runs: 4,
      usual: 3,
      most: 3,
    });
    expect(report.unreached).toEqual(['Dead', 'Notes']);
    const [{ told }] = await runsOf(story, { runs: 1 });
    expect(told).toContainEqual({ type: 'text', text: expect.stringMatching(/^Heard 2\./) });
  },
  SLOW,
);

test(
  'an error in a flavor line is laid at that passage, and a fight with only Rematch is an ending',
  async () => {
    const story = storyFile(`:: StoryInit\n<<fighter "you">><<fighter "rat">>\n\n:: Start\n<<fight "you" vs "rat">>

:: Slip [flavor opening]\nLook: <<nosuch>>`);
    const report = await playtestOf(story, { runs: 2 });
    expect(report.errors).toMatchObject([{ passage: 'Slip', message: 'macro <<nosuch>> does not exist', runs: 2 }]);
    expect([report.endings, report.fights]).toMatchObject([[{ passage: 'Start', runs: 2 }], [{ met: 2 }]]);
  },
  SLOW,
);

test(
  'a told run gives the label of a link to a screen',
  async () => {
    const [{ told }] = await runsOf('docs/recipes/mill.twee', { runs: 1, steps: 5 });
    expect(told).toContainEqual({ type: 'text', text: '[Your party]' });
  },
  SLOW,
);
