import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { call, PAIR, storyWith } from '../odds/command';
import { folderWith } from '../support/folder';

const SMALL = '<<fighter "you" health 12>><<fighter "dinah" health 12>>';

async function report(init: string, line = 'odds you dinah') {
  const file = join(folderWith(), 'new folder', 'odds.html');
  const { status, stderr } = await call(storyWith(init), line, '--report', file);
  expect([status, stderr]).toEqual([0, '']);
  const source = readFileSync(file, 'utf8');
  expect(source).not.toMatch(/NaN|undefined|Infinity/);
  const { document } = new JSDOM(source).window;
  const texts = (selector: string) =>
    [...document.querySelectorAll(selector)].map((node) => node.textContent!.replace(/\s+/g, ' ').trim());
  return { document, texts };
}

test('The report is one page with every chart, and figures for those who cannot see them', async () => {
  const { document, texts } = await report(SMALL);
  expect(texts('h2')).toEqual([
    'The odds',
    'Fight length',
    'Health left',
    'What each stat is worth',
    'Each attack against each defense',
    'Which maneuvers are worth picking',
  ]);
  expect(document.querySelector('script, link, [src], [href]')).toBeNull();
  expect(texts('.heat')[0]).toBe('2.1 damage, 64% hit');
  expect(texts('.stats tbody tr')[0]).toMatch(/^Skill \+1 ?\+\d/);
  const charts = [...document.querySelectorAll('[role="img"][aria-label]')];
  expect(charts).toHaveLength(2);
  for (const chart of charts) {
    const shares = [...chart.parentElement!.querySelectorAll('details td')].map(
      (cell) => parseFloat(cell.textContent!) || 0,
    );
    expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(100, 0);
  }
});

test('It names a maneuver that is never worth picking, even in a fight with healing, and names stay text', async () => {
  const name = '<b>Al</b> $gold //x// {n} ?actor';
  const { document, texts } = await report(
    `${SMALL}<<maneuver "slap" kind "attack" name "<img src=x> & co" bonus -3 damage "3d6">>
     <<maneuver "tea" kind "item" heal "1d6" uses 1>>
     <<fighter "you" name "${name}" attacks "slap kick tea">>`,
    'odds you dinah --fights 200',
  );
  expect(texts('h1')).toEqual([`${name} against Dinah`]);
  expect(texts('.alarm')[0]).toMatch(`Never worth picking for ${name}: <img src=x> & co`);
  expect(texts('.note').at(-1)).toContain('for this fight without items');
  expect(document.querySelector('img, h1 b')).toBeNull();
});

test('A fight that can never end still gets its report', async () => {
  const { texts } = await report(SMALL, 'odds you dinah --set you.toughness=99 --set dinah.toughness=99');
  expect(texts('.alarm')).toEqual([expect.stringMatching(/^This fight can never end/)]);
});

test.each([
  ['stances', 'Health left', 'HP +1'],
  ['closed-fists', 'Rounds at the end', undefined],
])('Rules %s get the charts that apply to them', async (rules, left, stat) => {
  const { texts } = await report(PAIR, `odds you dinah --rules ${rules} --fights 30`);
  expect(texts('h2')).toEqual(['The odds', 'Fight length', left, 'What each stat is worth']);
  expect(texts('.stats tbody th')[0]).toBe(stat);
});

test('The report never takes the place of a story', async () => {
  const file = join(folderWith(), 'index.html');
  writeFileSync(file, '<tw-storydata></tw-storydata>');
  const { status, stderr } = await call(storyWith(), 'odds you dinah --report', file);
  expect([status, stderr]).toEqual([2, expect.stringContaining('this file is a story')]);
  expect(readFileSync(file, 'utf8')).toBe('<tw-storydata></tw-storydata>');
});
