// @vitest-environment jsdom
import { expect, test, vi } from 'vitest';
import { guardPresses } from '../../src/view/presses';
import { action, mount } from './mount';
import { samplePage } from './sample-page';

guardPresses();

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

test('a script’s clicks all count, however quick, and whatever they bring up', () => {
  const [choose, leave] = [vi.fn(), vi.fn()];
  const { draw, button } = mount(samplePage({ choose }));
  for (const detail of [1, 2, 3]) click(button('Punch'), detail);
  draw(samplePage({ ending: { verdict: 'win', headline: 'Won', actions: [action('Continue', leave)] } }));
  click(button('Continue'), 4);
  expect([choose.mock.calls.length, leave.mock.calls.length]).toEqual([3, 1]);
});

test('Enter presses the main button of an ending, but answers no question', () => {
  const [leave, confirm] = [vi.fn(), vi.fn()];
  const { draw } = mount(samplePage({ question: { message: 'Sure?', actions: [action('Yes', confirm)] } }));
  press({ key: 'Enter' });
  draw(samplePage({ ending: { verdict: 'win', headline: 'Won', actions: [action('Continue', leave)] } }));
  press({ key: 'Enter' });
  expect([confirm.mock.calls.length, leave.mock.calls.length]).toEqual([0, 1]);
});
