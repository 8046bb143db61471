import fc from 'fast-check';
import { expect, test } from 'vitest';
import { variantsOf } from '../../src/flavor/variants';

const split = (text: string, tags: string[] = []) =>
  variantsOf({ name: 'P', tags, text }).map((variant) => variant.text);

test.each([
  ['blank lines, with or without spaces', '\na\nb\n \t\n\nc\r\n\r\nd\n\n', ['a\nb', 'c', 'd']],
  ['an <<if>> that is never closed', '<<if $x>>a\n\nb\n\n<<if $y>>c<</if>>', ['<<if $x>>a', 'b', '<<if $y>>c<</if>>']],
  ['a stray closing tag', 'a\n\nb<</if>>\n\nc', ['a', 'b<</if>>', 'c']],
  ['a macro that is never closed', 'a <<agree "x"\n\nb <<agree "y">>', ['a <<agree "x"', 'b <<agree "y">>']],
  ['an apostrophe in a macro', "<<agree don't>>\n\nIt's <<agree 'x'>>", ["<<agree don't>>", "It's <<agree 'x'>>"]],
  [
    'tags that need no closing',
    'a<br>\n\n<img src="x">\n\n<<set $x to 1>>b',
    ['a<br>', '<img src="x">', '<<set $x to 1>>b'],
  ],
  ['comments on their own', '/* a\n\nb */\n\nc\n\n<!-- d --> /% e %/', ['c']],
  ['an <<if>> in a comment', '/* <<if>> */a\n\nb/* <</if>> */', ['/* <<if>> */a', 'b/* <</if>> */']],
])('paragraphs split rightly with %s', (_, text, expected) => expect(split(text)).toEqual(expected));

test.each([
  '<<if $x>>a\n\n<<if $y>>b<</if>>\n\n<<else>>c<</if>>',
  '<<if $x>>a\n\nb<<endif>>',
  '<<switch $x>>\n\n<<case 1>>a<</switch>>',
  '<DIV class="x">a\n\nb</div>',
  'a /* b\n\nc */',
  '"""a\n\nb"""',
  '<<set $x to {\n\na: ">>"\n\n}>>b',
])('%j stays in one piece', (text) => expect(split(`${text}\n\nnext`)).toEqual([text, 'next']));

test('a passage tagged whole is one variant', () => expect(split('a\n\nb', ['Whole'])).toEqual(['a\n\nb']));

test('an unclosed macro full of quotes does not hang', () => {
  expect(split(`<<if ${'"a" '.repeat(500)}\n\nb`)).toHaveLength(2);
});

test('whatever the markup, each variant lies at its offset and no word is lost', () => {
  const piece = fc.constantFrom(
    '<<if $x>>',
    '<</if>>',
    '<<',
    '>>',
    '"',
    "'",
    '\n',
    '\n\n',
    ' ',
    'word',
    '<b>',
    '</b>',
    '"""',
    '[[',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
      const text = pieces.join('');
      const variants = variantsOf({ name: 'P', tags: [], text });
      for (const variant of variants) expect(text.startsWith(variant.text, variant.offset)).toBe(true);
      expect(split(text).join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
    }),
    { seed: 3, numRuns: 500 },
  );
});
