// @vitest-environment jsdom
import { expect, test, vi } from 'vitest';
import { action, mount } from './mount';
import { samplePage } from './sample-page';

const press = (init: KeyboardEventInit, target: Element = document.body) =>
  target.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, cancelable: true, ...init }));
const click = (target: Element, detail: number) =>
  target.dispatchEvent(new MouseEvent('click', { bubbles: true, detail }));

test('a number key picks its choice once, however many fights came before', () => {
  const choose = vi.fn();
  for (let fight = 0; fight < 3; fight++) mount(samplePage({ choose })).root.remove();
  mount(samplePage({ choose }));
  press({ key: '2' });
  press({ key: '"', code: 'Digit3' });
  press({ key: '4' });
  expect(choose.mock.calls).toEqual([['kick'], ['knife']]);
});

test.each(['ctrlKey', 'altKey', 'metaKey', 'shiftKey', 'repeat'])('a number key with %s does nothing', (flag) => {
  const choose = vi.fn();
  mount(samplePage({ choose }));
  press({ key: '1', [flag]: true });
  expect(choose).not.toHaveBeenCalled();
});

test.each([
  '<input>',
  '<textarea></textarea>',
  '<select></select>',
  '<p contenteditable></p>',
  '<div id="ui-dialog" class="open"></div>',
])('number keys are left to %s', (html) => {
  const choose = vi.fn();
  mount(samplePage({ choose }));
  document.body.insertAdjacentHTML('beforeend', html);
  expect(press({ key: '1' }, document.body.lastElementChild!)).toBe(true);
  expect(choose).not.toHaveBeenCalled();
});

test('every click of a quick run counts, until the buttons change their purpose', () => {
  const [choose, leave] = [vi.fn(), vi.fn()];
  const { draw, button } = mount(samplePage({ choose }));
  for (const detail of [1, 2, 3]) click(button('Punch'), detail);
  draw(samplePage({ ending: { verdict: 'win', headline: 'Won', actions: [action('Continue', leave)] } }));
  click(button('Continue'), 4);
  expect([choose.mock.calls.length, leave.mock.calls.length]).toEqual([3, 0]);
  click(button('Continue'), 1);
  expect(leave).toHaveBeenCalledOnce();
});

test('a double click on a handover makes no choice for the next player', () => {
  const choose = vi.fn();
  const ready = action('Ready', () => draw(samplePage({ choose })));
  const { draw, button } = mount(samplePage({ handover: { message: 'Pass to Dinah', action: ready } }));
  click(button('Ready'), 1);
  click(button('Punch'), 2);
  expect(choose).not.toHaveBeenCalled();
});

test('a double tap is known by its timing where the phone does not count taps', () => {
  const ready = vi.fn();
  const { draw, button } = mount(samplePage());
  const tap = (text: string, time: number) => {
    const down = Object.assign(new Event('pointerdown', { bubbles: true }), { pointerType: 'touch' });
    button(text).dispatchEvent(Object.defineProperty(down, 'timeStamp', { value: time }));
    click(button(text), 1);
  };
  tap('Punch', 1000);
  draw(samplePage({ handover: { message: 'Pass to Dinah', action: action('Ready', ready) } }));
  tap('Ready', 1150);
  expect(ready).not.toHaveBeenCalled();
  tap('Ready', 2000);
  expect(ready).toHaveBeenCalledOnce();
});
