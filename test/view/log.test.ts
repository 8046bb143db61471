// @vitest-environment jsdom
import { expect, test, vi } from 'vitest';
import { mount } from './mount';
import { sampleEntry, samplePage } from './sample-page';

const pageOf = (keys: (string | number)[], showDice = false) =>
  samplePage({ log: keys.map((key) => sampleEntry(key)), showDice });
const range = (from: number, to: number) => Array.from({ length: to - from }, (_, index) => from + index);

test('an entry is built once, however often the page is drawn', () => {
  const entry = sampleEntry(1);
  const lines = vi.spyOn(entry, 'lines');
  const { draw } = mount(samplePage({ log: [entry] }));
  draw(samplePage({ log: [entry, sampleEntry(2)], showDice: true }));
  expect(lines).toHaveBeenCalledOnce();
});

test.each([
  ['grows', 'abcd', 'abc'],
  ['drops its oldest', 'bcd', 'bc'],
  ['has its latest rewritten', 'abx', 'ab'],
  ['has an earlier entry rewritten', 'axc', 'ac'],
  ['has its first entry rewritten', 'xbc', 'bc'],
  ['starts again', 'x', ''],
  ['empties', '', ''],
])('when the log %s, unchanged entries keep their elements', (_, after, kept) => {
  const { draw, all, texts } = mount(pageOf([...'abc']));
  const before = all('.hm-line');
  draw(pageOf([...after]));
  const lines = (keys: string) => [...keys].map((key) => `Line ${key}.`);
  expect(texts('.hm-line')).toEqual(lines(after));
  expect(before.filter((line) => line.isConnected).map((line) => line.textContent)).toEqual(lines(kept));
});

test('dice lines are there only while asked for, and showing old ones is not announced', () => {
  const { draw, all, texts } = mount(pageOf([1]));
  const live = () => all('[role=log]')[0].getAttribute('aria-live');
  expect(texts('.hm-dice')).toEqual([]);
  draw(pageOf([1], true));
  expect([texts('.hm-dice'), live()]).toEqual([['Dice 1.'], 'off']);
  draw(pageOf([1, 2], true));
  expect([texts('.hm-dice'), live()]).toEqual([['Dice 1.', 'Dice 2.'], 'polite']);
  draw(pageOf([1, 2]));
  expect(texts('.hm-dice')).toEqual([]);
});

test('old entries are folded away until the log is focused, and again at the next turn', () => {
  const { draw, all } = mount(pageOf(range(0, 60)));
  const shown = () => all('.hm-entry:not([hidden])').length;
  expect(shown()).toBe(10);
  all('[role=log]')[0].focus();
  expect(shown()).toBe(60);
  draw(pageOf(range(1, 61)));
  expect(shown()).toBe(10);
});

test('a turn makes as few changes to the page after 500 entries as after 20', () => {
  const changesAfter = (length: number) => {
    const { root, draw } = mount(pageOf(range(0, length)));
    draw(pageOf(range(1, length + 1)));
    const observer = new MutationObserver(() => {});
    observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    draw(pageOf(range(2, length + 2)));
    return observer.takeRecords().length;
  };
  expect(changesAfter(500)).toBe(changesAfter(20));
});
