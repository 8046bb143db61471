import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { play, type Page } from '../support/story';
import { storyOf } from './support';

let page: Page;
beforeAll(async () => {
  page = await play(storyOf({ init: '<<set $str to 5, $foe to "dinah", $moves to ["punch", "kick"]>>' }), {
    keep: true,
  });
});
afterAll(() => page.close());

/** Runs markup, and returns the error that it shows, if any. */
function run(markup: string) {
  const output = page.document.createElement('div');
  new page.sugarcube.Wikifier(output, markup);
  return output.querySelector('.error')?.textContent ?? '';
}

describe('what authors type', () => {
  test.each([
    ['skill "7"', { skill: 7 }],
    ['Skill 8', { skill: 8 }],
    ['health 41, skill: 9', { health: 41, skill: 9 }],
    ['skill $str+2', { skill: 7 }],
    ['skill `$str * 2`', { skill: 10 }],
    ['name “Old Tom” pronouns ‘he’', { name: 'Old Tom', pronouns: 'he' }],
    [String.raw`name "Tom \"Tiny\" O'Hare"`, { name: `Tom "Tiny" O'Hare` }],
    [String.raw`name "Zo\u00eb \x41\u{1f400}"`, { name: 'Zoë A🐀' }],
    [String.raw`name 'a "b" \'c\' \\d'`, { name: `a "b" 'c' \\d` }],
    ['name “Zo\\u00eb\nof Ys”', { name: 'Zoë\nof Ys' }],
    ['name ‘O’Hare’ skill 3', { name: 'O’Hare', skill: 3 }],
    ['portrait [img[tom.png][Victory]]', { portrait: 'tom.png' }],
    ['attacks "punch, Knife"', { attacks: ['punch', 'knife'] }],
    ['attacks $moves', { attacks: ['punch', 'kick'] }],
    ['tactics shrewd\n  /* hard */\n  toughness 3', { tactics: 'shrewd', toughness: 3 }],
    ['pronouns "she/her"', { pronouns: 'she/her' }],
    ['like $foe', { name: 'Dinah', pronouns: 'she' }],
    ['technique "Fortune’s Reversal"', { technique: 'fortunes-reversal' }],
  ])('%s works', (options, expected) => {
    expect(run(`<<fighter "tom" ${options}>>`)).toBe('');
    expect(page.api.fighter('tom')).toMatchObject(expected);
  });

  test('an id may be spelt like a keyword', () => {
    expect(run('<<fighter "skill" skill 2>>')).toBe('');
    expect(page.api.fighter('skill')).toMatchObject({ name: 'Skill', skill: 2 });
  });

  test.each([
    ['<<fighter "tom" helth 40>>', 'Did you mean "health"?'],
    ['<<fighter "tom" moves "kick">>', 'no option "moves". Did you mean "attacks"?'],
    ['<<fighter "tom" gear "mail">>', 'no option "gear". Did you mean "has"?'],
    ['<<fight "you" "dinah" tom>>', 'If it is an id, write "tom".'],
    ['<<fighter "tom" health=40>>', 'Write health 40.'],
    ['<<fighter "tom" health = 40>>', 'no equals sign'],
    ['<<fight "you" "dinah" win "Celebration">>', 'no passage "Celebration". The nearest is'],
    ['<<fighter tom>>', 'quoted id'],
    ['<<fighter "old tom">>', 'such as "old-tom"'],
    ['<<fighter "constructor">>', 'cannot be an id'],
    ['<<fighter "tom" name Old Tom>>', 'needs quotes'],
    ['<<fighter "tom" skill>>', 'skill needs a value'],
    ['<<fighter "tom" skill 1 skill 2>>', 'given twice'],
    ['<<fighter "tom" skill $str + 2>>', 'skill `$strength + 2`'],
    ['<<fighter "tom" skill $nothing>>', '$nothing has no value'],
    ['<<fighter "tom" skill ``>>', '`` has no value'],
    [String.raw`<<fighter "tom" portrait "art\users.png">>`, 'For a backslash, write two.'],
    ['<<fight "you" "dinah" win [[Go|Victory][$a[0 to 1]]>>', 'never closed'],
    ['<<fight [[Victory]] "dinah">>', 'cannot be an id'],
    ['<<fighter "tom" skill 6.5>>', 'a whole number'],
    ['<<fighter "tom" health 0>>', 'from 1 to 100000'],
    ['<<fighter "tom" pronouns "thon">>', 'five forms'],
    ['<<fighter "tom" tactics "shrewed">>', 'Did you mean "shrewd"?'],
    ['<<fighter "tom" like "dina">>', 'Did you mean "dinah"?'],
    [`<<fighter "tom" name "${'x'.repeat(101)}">>`, '1 to 100 characters'],
    ['<<maneuver "axe" kind "attack" damage 2d6 + 1>>', 'damage "2d6 + 1"'],
    ['<<maneuver "axe" kind "attack" damage "2d">>', 'as in "2d6"'],
    ['<<maneuver "knfe" bonus 1>>', 'Did you mean "knife"?'],
    ['<<maneuver "knife" supply "potions">>', 'such as "$potions"'],
    ['<<fight "you">>', '2 to 24 quoted ids'],
    ['<<fight "you" "dina">>', 'Did you mean "dinah"?'],
    ['<<fight "you" "dinah" "you">>', 'take 2 fighters'],
    ['<<fight "you" "dinah" win [[Victroy]]>>', 'Did you mean "Victory"?'],
    ['<<fight "you" "dinah" lose "defeat">>', 'Did you mean "Defeat"?'],
    ['<<fight "you" "dinah" rules "stance">>', 'Did you mean "stances"?'],
    ['<<fight "you" "dinah" rules "stances" room 2>>', 'room is not an option of rules "stances"'],
    ['<<fight "you" "dinah" room 51>>', 'from 1 to 50'],
    ['<<fight "you" "dinah" humans 3>>', 'only 2 fighters'],
    ['<<fight "you" "dinah" first "tom">>', 'someone in this fight'],
    ['<<fight "you" "dinah" narrate>>', 'narrate true'],
    ['<<tournament "you" "dinah" "nobody">>', 'no fighter "nobody"'],
  ])('%s says: %s', (markup, advice) => {
    expect(run(markup)).toContain(advice);
  });

  test('a refused change changes nothing', () => {
    run('<<fighter "dinah" skill 9 health -1>>');
    expect(page.api.fighter('dinah').skill).toBe(6);
  });
});

test('any arguments give a result or a clear error, never a crash', () => {
  const words =
    '"you" "dinah" "a" skill health name like attacks damage kind "attack" win seed humans rules "stances" when supply uses next';
  const odd = [
    '0',
    '-1',
    '1e9',
    '2d6',
    'true',
    '$str',
    '$moves',
    '$no.pe',
    '`{}`',
    '`null`',
    '`[[]]`',
    '[[Victory]]',
    '[img[x]]',
    '""',
    ',',
    '“',
    '__proto__',
  ];
  const piece = fc.oneof(
    fc.constantFrom(...words.split(' ')),
    fc.constantFrom(...odd),
    fc.stringMatching(/^[a-z+é-]{1,4}$/),
  );
  const macro = fc.constantFrom(
    'fighter "z"',
    'maneuver "z"',
    'fight "you" "dinah"',
    'tournament "you"',
    'fight',
    'settingvote',
  );
  let refused = 0;
  fc.assert(
    fc.property(macro, fc.array(piece, { maxLength: 5 }), (start, pieces) => {
      const error = run(`<<${start} ${pieces.join(' ')}>>`);
      refused += Number(Boolean(error));
      expect(error.replace(/cannot be worked out.*/, '')).not.toMatch(
        /TypeError|is not a function|Cannot read|cannot execute|\[object/,
      );
    }),
    { seed: 7, numRuns: 1500 },
  );
  expect(refused).toBeGreaterThan(500);
  expect(refused).toBeLessThan(1500);
});
