import { expect, test } from 'vitest';
import { inRoot } from '../../../build/paths';
import { isDoubtful } from '../../../src/tools/playtest/page/doubts';
import { folderWith } from '../../support/folder';
import { playtestOf } from '../../support/playtest';

const PATIENCE_MS = 300_000;
const fixture = (name: string) => inRoot('test', 'fixtures', 'playtest', `${name}.twee`);

const storyOf = (twee: string) => folderWith({ 'story.twee': `:: StoryTitle\nTried\n${twee}` });

test(
  'a run gets past handlers, keys, forms, dialogs and animations, and presses nothing that a reader cannot',
  async () => {
    const report = await playtestOf(fixture('gauntlet'), { runs: 3 });
    expect(report).toMatchObject({ errors: [], doubts: [], unfinished: [], unreached: ['Trap'] });
    expect(report.endings).toMatchObject([{ passage: 'End', kind: 'nothing-to-press', runs: 3 }]);
  },
  PATIENCE_MS,
);

test(
  "a story's own interface is pressed, and its menus hide no ending",
  async () => {
    const report = await playtestOf(fixture('framed'), { runs: 10, steps: 200 });
    expect(report).toMatchObject({ errors: [], unreached: [] });
    const kinds = Object.fromEntries(report.endings.map(({ passage, kind }) => [passage, kind]));
    expect(kinds).toEqual({ Shore: 'nothing-to-press', Grave: 'restart' });
    expect(report.unfinished).toMatchObject([{ passage: 'Safe', cause: 'unpressable' }]);
    expect(new Set(report.unpressed.map(({ label, why }) => `${why} ${label}`))).toEqual(
      new Set(['interface Restart', 'interface Saves']),
    );
  },
  PATIENCE_MS,
);

test(
  'what the page lacks is a doubt, a socket is a request, and a story may read its own text',
  async () => {
    const story = storyOf(`:: Start\n[[Next]]\n:: Next
<<run new Worker("think.js")>><<run new WebSocket("wss://story.invalid/chat").send("hi")>>
<<= $('tw-passagedata')[0].textContent.length>><<run ponder()>>`);
    const report = await playtestOf(story, { runs: 1 });
    expect(report.doubts).toMatchObject([{ message: expect.stringContaining('Worker is not defined') }]);
    expect(report.errors).toMatchObject([{ message: expect.stringContaining('ponder is not defined') }]);
    expect(report.unfinished).toMatchObject([{ cause: 'network', detail: 'wss://story.invalid/chat' }]);
  },
  PATIENCE_MS,
);

test(
  'what a run adds to the DOM is gone in the next',
  async () => {
    const story = storyOf(`:: Mark [script]
setup.wasMarked = 'mark' in Node.prototype;
Object.defineProperty(Node.prototype, 'mark', { value: 1 });
:: Start\n<<if setup.wasMarked>><<marked>><</if>>`);
    expect(await playtestOf(story, { runs: 3 })).toMatchObject({ errors: [], endings: [{ runs: 3 }] });
  },
  PATIENCE_MS,
);

test.each([
  ['macro <<type>> does not exist', true],
  ['<<run>>: bad evaluation: Dialog.create is not a function', true],
  ['macro <<sett>> does not exist', false],
  ["<<set>>: bad evaluation: Cannot read properties of undefined (reading 'gold')", false],
])('in a SugarCube that is too old, whether "%s" is a doubt is %s', (message, isDoubt) => {
  expect(isDoubtful(message, { lacksScript: false, hasOldSugarCube: true })).toBe(isDoubt);
  expect(isDoubtful(message, { lacksScript: false, hasOldSugarCube: false })).toBe(false);
});
