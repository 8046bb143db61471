// @vitest-environment jsdom
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { h, patch, view, type Child } from '../../src/view/dom';

test('text and attributes stay text', () => {
  const typed = '"><img src=x> &amp;';
  const element = h('p', { title: typed }, typed);
  expect([element.title, element.textContent, element.children.length]).toEqual([typed, typed, 0]);
});

test('booleans switch plain attributes and are spelled out in ARIA ones', () => {
  const element = h('button', { hidden: true, disabled: false, 'aria-pressed': false, 'aria-atomic': true, key: 1 });
  expect(element.outerHTML).toBe('<button hidden="" aria-pressed="false" aria-atomic="true"></button>');
});

test('empty children are left out, but zero is not', () => {
  expect(h('p', {}, false, null, [undefined, '', [0]]).innerHTML).toBe('0');
});

test('only the latest handler runs, and none once it is taken away', () => {
  const [root, first, second] = [h('div'), vi.fn(), vi.fn()];
  patch(root, view('button', { onclick: first }));
  patch(root, view('button', { onclick: second }));
  root.querySelector('button')!.click();
  patch(root, view('button'));
  root.querySelector('button')!.click();
  expect([first.mock.calls.length, second.mock.calls.length]).toEqual([0, 1]);
});

test('a keyed element keeps the focus while its neighbours come and go', () => {
  const root = document.body.appendChild(h('div'));
  const draw = (keys: string) =>
    patch(
      root,
      [...keys].map((key) => view('button', { key }, key)),
    );
  draw('abc');
  const middle = root.querySelectorAll('button')[1];
  middle.focus();
  for (const keys of ['bc', 'xyb', 'b']) {
    draw(keys);
    expect([root.textContent, document.activeElement]).toEqual([keys, middle]);
  }
});

const { child } = fc.letrec<{ child: Child }>((tie) => ({
  child: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom('one', 'two', false as const),
    fc
      .tuple(
        fc.constantFrom('b', 'i'),
        fc.record({ key: fc.nat(2), class: fc.constantFrom('x', 'y'), hidden: fc.boolean() }, { requiredKeys: [] }),
        fc.array(tie('child'), { maxLength: 4 }),
      )
      .map(([tag, attributes, children]) => view(tag, attributes, children)),
  ),
}));

test('patching any tree into any other equals drawing it afresh, and doing so again touches nothing', () => {
  fc.assert(
    fc.property(fc.array(child), fc.array(child), (before, after) => {
      const root = h('div', {}, before);
      patch(root, after);
      expect(root.isEqualNode(h('div', {}, after))).toBe(true);
      const observer = new MutationObserver(() => {});
      observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
      patch(root, after);
      expect(observer.takeRecords()).toEqual([]);
    }),
    { seed: 1, numRuns: 200 },
  );
});
