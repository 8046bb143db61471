// @vitest-environment jsdom
import { h } from 'preact';
import { expect, test } from 'vitest';
import { draw, makeElement } from '../../src/view/dom';
import { action, mount } from './mount';
import { sampleCard, sampleEntry, samplePage } from './sample-page';

/** Does what a browser's translator does: each text node gives way to an element. */
function translate(root: Element) {
  for (const element of root.querySelectorAll('*'))
    for (const node of [...element.childNodes])
      if (node instanceof Text) node.replaceWith(makeElement('span', { lang: 'fr' }, node.data.toUpperCase()));
}

test('text and attributes stay text', () => {
  const typed = '"><img src=x> &amp;';
  const element = makeElement('p', { title: typed }, typed);
  expect([element.title, element.textContent, element.children.length]).toEqual([typed, typed, 0]);
});

test('booleans switch attributes', () => {
  const element = makeElement('button', { hidden: true, disabled: false, title: undefined });
  expect(element.outerHTML).toBe('<button hidden=""></button>');
});

test('what a script has added, moved or removed is put right by the next drawing', async () => {
  const root = makeElement('div');
  const list = (last: string) => ['a', 'b', last].map((text) => h('p', {}, text));
  draw(root, list('c'));
  root.append(root.children[0], makeElement('hr'));
  await Promise.resolve();
  root.children[1].remove();
  draw(root, list('d'));
  expect(root.innerHTML).toBe('<p>a</p><p>b</p><p>d</p>');
});

test('a translated fight shows its next turn, and its log keeps the translation', () => {
  const { root, draw, texts } = mount(samplePage({ log: [sampleEntry(1)] }));
  translate(root);
  const next = { cards: [sampleCard(7), sampleCard()], choices: [{ option: 'duck', label: 'Duck' }] };
  draw(samplePage({ log: [sampleEntry(1), sampleEntry(2)] }, next));
  expect([texts('[role=meter] b'), texts('.haymaker-choices'), texts('.hm-line')]).toEqual([
    ['7/40', '40/40'],
    ['Duck'],
    ['LINE 1.', 'Line 2.'],
  ]);
});

test('a tool keeps the focus while its neighbours come and go', () => {
  const page = (ids: string) => samplePage({ tools: [...ids].map((id) => action(id)) });
  const { draw, button, texts } = mount(page('abc'));
  const middle = button('b');
  middle.focus();
  for (const ids of ['bc', 'xyb', 'b']) {
    draw(page(ids));
    expect([texts('.hm-tools'), document.activeElement]).toEqual([[ids], middle]);
  }
});

test.each(['panel', 'prose'] as const)('in the %s look, drawing the same page again touches nothing', (look) => {
  const page = () => samplePage({ look, log: [sampleEntry(1)], tools: [action('Stop')] });
  const { root, draw } = mount(page());
  const observer = new MutationObserver(() => {});
  observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  draw(page());
  expect(observer.takeRecords().map(({ type, attributeName }) => attributeName ?? type)).toEqual([]);
});
