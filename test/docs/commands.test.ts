import { expect, test } from 'vitest';
import { haymaker } from '../support/command';
import { folderWith } from '../support/folder';
import { exampleUnder, readPage } from './pages';

const STORY = `${exampleUnder('docs/guides/first-fight.md', 'A battle')}
:: Start
[[Sewer]]

:: Crypt
<<fight "you" vs "2 rat">>

:: Lair
<<fight "you" vs "3 rat">>
`;

/** A brawl takes neither the battle's maneuvers nor its stats. */
const BRAWL = ':: StoryInit\n<<fighter "you">><<fighter "dinah">>\n:: Start\n<<fight "you" "dinah">>';

const storyFor = (call: string) => (/ dinah/.test(call) ? BRAWL : STORY);

const calls = readPage('docs/reference/odds.md').text.match(/(?<=^npx haymaker ).+/gm)!;

test.each(calls)('the call "haymaker %s" gives odds', async (call) => {
  const cwd = folderWith({ 'story/story.twee': storyFor(call) });
  const { status, stdout } = await haymaker([...call.split(' '), '--fights', '100'], { cwd });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/\d%/)]);
});
