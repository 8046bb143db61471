import { expect, test } from 'vitest';
import { grammarOf } from '../../src/flavor/grammar';
import { plainLine } from '../../src/flavor/plain-line';
import { play } from '../support/story';
import { dinah, you } from './support';

const grammar = grammarOf({ name: 'hit', actor: 0, target: 1 }, [dinah, you], {});

test('a line of words and grammar is told without SugarCube', () => {
  const markup = '?Actor <<haymaker-agree "miss">>, and ?target <<haymaker-agree "are" target>> glad.';
  expect(plainLine(markup, grammar)).toBe('Dinah misses, and you are glad.');
});

test.each([
  '?Actor has $gold.',
  "''Bold''",
  '?storys own template',
  '?target--and a dash',
  '<<agree "hit">>',
  '<<haymaker-agree "swings">>',
  '<<haymaker-agree "hit" nobody>>',
  'Two\nlines',
])('%j is left to SugarCube', (markup) => {
  expect(plainLine(markup, grammar)).toBeUndefined();
});

test.each(['battle', 'brawl', 'stances'])('a %s saves the same built-in lines either way', async (rules) => {
  async function linesWith(suffix: string) {
    const page = await play(`:: StoryInit
<<fighter "a" name "You" pronouns "you">><<fighter "b" name "the <b>$x</b> & //é// ?actor" pronouns "they">>
<<run for (const key of Object.keys(setup.haymaker.strings))
  if (key.startsWith('line.') && setup.haymaker.strings[key]) setup.haymaker.strings[key] += '${suffix}'>>

:: Start
<<fight "a" "b" rules "${rules}" seed 1>>`);
    page.playToEnd();
    expect(page.problems()).toEqual([]);
    return JSON.stringify(page.variables.haymaker.fight.log);
  }
  const plain = await linesWith('');
  expect(plain).toContain('&lt;b&gt;$x');
  // A comment adds nothing to a line, but only SugarCube knows that.
  expect(plain).toBe(await linesWith('/% %/'));
});
