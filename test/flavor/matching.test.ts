import { describe, expect, test } from 'vitest';
import { REMEMBERED } from '../../src/flavor/pick';
import { vocabularyOf } from '../../src/flavor/tags';
import { seedStream } from '../../src/kernel/dice';
import { lintTags } from '../../src/tools/flavor/check-tags';
import { BRAWL, dinah, DUEL, knifeHit, picks, you } from './support';
import fc from 'fast-check';

const fits = (tags: string, options = {}) => picks({ [tags]: 'x' }, 1, options)[0] === 'x';
const numbered = (count: number) => Array.from({ length: count }, (_, index) => `Line ${index}.`).join('\n\n');

describe('tags', () => {
  test.each([
    ['hit', true],
    ['HIT Knife by-Dinah', true],
    ['hit miss punch knife', true],
    ['hit clash', true],
    ['hit on-you rules-brawl draft chapter-2 constructor __proto__', true],
    ['miss', false],
    ['knife', false],
    ['hit knife dodge', false],
    ['hit by-you', false],
    ['hit heavy', false],
    ['hit in-cellar', false],
    ['hit setting-east', false],
    ['hit rules-stances', false],
    ['hit all-out', false],
  ])('[%s] fits Dinah’s knife against a block: %s', (tags, expected) => expect(fits(tags)).toBe(expected));

  test('a scene and a setting hold where they are given', () => {
    expect(fits('hit in-cellar setting-east', { where: { scene: 'cellar', setting: 'east' } })).toBe(true);
  });

  test('a copy of a fighter has the original’s lines as well as its own', () => {
    const where = { people: [you, { ...dinah, id: 'twin', like: 'dinah' }] };
    expect(['hit by-dinah', 'hit by-twin', 'hit on-dinah'].map((tags) => fits(tags, { where }))).toEqual([
      true,
      true,
      false,
    ]);
  });

  test('one muted topic is enough to hide a passage', () => {
    expect(fits('hit topic-blood topic-teeth', { where: { muted: ['teeth'] } })).toBe(false);
    expect(fits('hit topic-blood', { where: { muted: ['teeth'] } })).toBe(true);
  });

  test('a word of two kinds holds as either', () => {
    const tables = [{ moment: ['hit', 'heal'], attack: ['heavy', 'knife'], power: ['heal'] }];
    const hit = (tags) => ({ tables, moment: { name: 'hit', tags } });
    expect(fits('hit heavy', hit({ attack: ['heavy'] }))).toBe(true);
    expect(fits('hit heavy knife', hit({ attack: ['knife'], force: ['heavy'] }))).toBe(true);
    expect(fits('hit heavy knife', hit({ attack: ['knife'] }))).toBe(false);
    expect(fits('heal', { tables, moment: { name: 'heal' } })).toBe(true);
    expect(fits('hit heal', hit({ power: ['heal'] }))).toBe(true);
    expect(fits('hit heal', hit({}))).toBe(false);
  });

  test('any mix of known tags fits just when each kind present has one that holds, in any case or order', () => {
    const kinds = [
      [...BRAWL.moment, 'clash'],
      BRAWL.attack,
      BRAWL.defense,
      DUEL.stance,
      ['by-you', 'by-dinah'],
      ['light', 'heavy'],
    ];
    const held = ['hit', 'knife', 'block', 'by-dinah'];
    const mix = fc.shuffledSubarray([...kinds.flat(), 'own'], { minLength: 1, maxLength: 7 });
    fc.assert(
      fc.property(mix, fc.boolean(), (tags, shout) => {
        const present = kinds.map((kind) => kind.filter((tag) => tags.includes(tag)));
        const expected =
          tags.includes('hit') && present.every((kind) => !kind.length || kind.some((tag) => held.includes(tag)));
        expect(fits(shout ? tags.join(' ').toUpperCase() : tags.join(' '))).toBe(expected);
      }),
      { seed: 3, numRuns: 1000 },
    );
  });

  test('junk never throws, and junk with no moment is always reported', () => {
    const junk = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom('by-', 'in-constructor', 'toString', 'topic-', '__proto__'),
    );
    fc.assert(
      fc.property(fc.array(junk), (tags) => {
        expect(fits(`junk ${tags.join('~')}`)).toBe(false);
        expect(lintTags(['flavor', ...tags], vocabularyOf([BRAWL]), { by: ['you'] }).join()).toContain('moment');
      }),
      { seed: 3 },
    );
  });
});

describe('picking', () => {
  test('the most kinds of tag win until used, and then the line used longest ago returns', () => {
    const texts = {
      'hit miss knockout own topic-a': 'one',
      'hit knife by-dinah': 'three',
      'hit punch kick knife': 'two',
    };
    expect(picks(texts, 7)).toEqual(['three', 'two', 'one', 'three', 'two', 'one', 'three']);
  });

  test('ties fall evenly among variants, not among passages', () => {
    const texts = { 'hit knife': 'a', 'hit block': 'b\n\nc\n\nd' };
    const firsts = Array.from(
      { length: 2000 },
      (_, seed) => picks(texts, 1, { memory: { stream: seedStream(seed, 'flavor'), used: [] } })[0],
    );
    for (const text of 'abcd') expect(Math.abs(firsts.filter((first) => first === text).length - 500)).toBeLessThan(70);
  });

  test('nothing repeats until all has been shown', () => {
    expect(new Set(picks({ hit: numbered(150) }, 150)).size).toBe(150);
  });

  test('what was used is still known after passages are retagged and added to', () => {
    const memory = { stream: seedStream(1, 'flavor'), used: [] };
    picks({ hit: 'a\n\nb' }, 2, { memory });
    expect(picks({ 'hit knife': 'b\n\nnew\n\na' }, 1, { memory: JSON.parse(JSON.stringify(memory)) })).toEqual(['new']);
  });

  test('the memory stops growing, and its old list is never changed', () => {
    const memory = { stream: seedStream(1, 'flavor'), used: [] };
    Object.freeze(memory.used);
    picks({ hit: numbered(5000) }, 500, { memory, moment: knifeHit });
    expect(memory.used).toHaveLength(REMEMBERED);
    expect(JSON.stringify(memory).length).toBeLessThan(2100);
  });
});
