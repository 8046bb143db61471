import { expect, test } from 'vitest';
import { ACCOUNT_FORMATS, writeAccount } from '../../../src/modules/narration/write-account';

const [markdown, bbcode] = ACCOUNT_FORMATS;

test.each([
  ['a\nb\nc\n\nd', 'a  \nb  \nc\n\nd'],
  ['    - one', '\\- one'],
  ['1. a\n===', '1\\. a  \n\\==='],
  ['a\n:-:', 'a  \n\\:-:'],
  ['2^3 &amp;', '2\\^3 \\&amp;'],
  ['http://x.test/a_b www.x.test/a_b', 'http\\://x.test/a\\_b www\\.x.test/a\\_b'],
])('Markdown shows %j as typed', (typed, written) => {
  expect(markdown.escape(typed)).toBe(written);
});

test('words that look like replacement patterns or tags stay as they are', () => {
  expect(writeAccount({ title: "$& % $' [/b]", rounds: [] }, bbcode)).toBe("[b][u]$& % $' [[b][/b]/b][/u][/b]\n");
});
