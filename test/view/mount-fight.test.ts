// @vitest-environment jsdom
import { expect, test, vi } from 'vitest';
import { action, mount } from './mount';
import { sampleCard, sampleEntry, samplePage } from './sample-page';

const ending = { verdict: 'win' as const, headline: 'You win', actions: [action('Continue')] };

test('each fighter has one meter, however many figures the card shows', () => {
  const meters = [
    { label: 'HP', value: 5, max: 8 },
    { label: 'EP', value: 2, max: 3, pips: true },
  ];
  const { all } = mount(samplePage({}, { cards: [sampleCard(0, { meters }), sampleCard(12)] }));
  const read = (meter: Element) => ['label', 'valuenow', 'valuemax'].map((name) => meter.getAttribute(`aria-${name}`));
  expect(all('[role=meter]').map(read)).toEqual([
    ['You: HP', '5', '8'],
    ['Dinah: Health', '12', '40'],
  ]);
  expect(all('[aria-label="EP 2 of 3"] [data-on]')).toHaveLength(2);
});

test('only choices are in the choices, and each starts with its name', () => {
  const [choose, redraft] = [vi.fn(), vi.fn()];
  const toggles = [{ label: 'Powers', toggles: [{ label: 'Surge', on: false, draft: ['surge'] }] }];
  const { texts, button } = mount(samplePage({ choose, redraft, tools: [action('Give up')] }, { toggles }));
  expect(texts('.haymaker-choices button')).toEqual(
    ['Punch', 'Kick', 'Knife'].map((name) => `${name} 64% to hit 4d6 damage`),
  );
  button('Kick').click();
  button('Surge').click();
  expect([choose.mock.calls, redraft.mock.calls]).toEqual([[['kick']], [[['surge']]]]);
});

test('a choice that becomes unavailable stays in place, says why and does nothing', () => {
  const choose = vi.fn();
  const { draw, button } = mount(samplePage({ choose }));
  const first = button('Punch');
  draw(samplePage({ choose }, { choices: [{ option: 'retreat', label: 'Retreat', unavailable: 'No room' }] }));
  first.click();
  expect([first.textContent, first.getAttribute('aria-disabled')]).toEqual(['Retreat No room', 'true']);
  expect(choose).not.toHaveBeenCalled();
});

test('the ending replaces the choices and sets the result, and a rematch clears it', () => {
  const { root, draw, texts } = mount(samplePage({ ending }));
  expect([root.dataset.result, texts('button'), texts('.haymaker-choices')]).toEqual(['win', ['Continue'], []]);
  draw(samplePage());
  expect(root.hasAttribute('data-result')).toBe(false);
});

test('a handover shows neither choices nor notes', () => {
  const handover = { message: 'Pass to Dinah', action: action('Ready') };
  const { root, draw, texts } = mount(samplePage({}, { notes: ['You hold Juice.'] }));
  expect(root.textContent).toContain('Juice');
  draw(samplePage({ handover }, { notes: ['You hold Juice.'] }));
  expect(root.innerHTML).not.toMatch(/Juice|Punch/);
  expect([texts('.hm-prompt'), texts('button')]).toEqual([['Pass to Dinah'], ['Ready']]);
});

test('a name full of markup is shown as typed', () => {
  const name = '<u>Al</u> "$gold" {label}';
  const people = [name, 'Dinah'].map((each) => ({ id: 'x', name: each }));
  const { all, texts } = mount(samplePage({ people }));
  expect([texts('.hm-name')[0], all('u')]).toEqual([name, []]);
  expect(all('[role=meter]')[0].getAttribute('aria-label')).toBe(`${name}: Health`);
});

test('a portrait that fails to load gives way to the initial', () => {
  const people = ['You', '“Émile”'].map((name) => ({ id: 'x', name, portraitUrl: 'gone.png' }));
  const { all } = mount(samplePage({ people }));
  all('.hm-card img')[1].dispatchEvent(new Event('error'));
  expect(all('.hm-card img').map((image) => image.hidden)).toEqual([false, true]);
  expect(all('.hm-portrait')[1].dataset.initial).toBe('É');
});

test('dice say what they show, unless they are hidden', () => {
  const dice = [
    { face: 4, sides: 6, spent: true },
    { face: null, sides: 6 },
  ];
  const { all } = mount(samplePage({}, { cards: [sampleCard(1, { dice }), sampleCard()] }));
  expect(all('.hm-pool > *').map((die) => die.getAttribute('aria-label'))).toEqual([
    '4 on a d6, spent',
    'A hidden die',
  ]);
});

test('a reveal is drawn anew only when its key changes', () => {
  const page = (key: number) => samplePage({}, { reveal: { key, sides: [{ seat: 0, label: 'Defend' }] } });
  const { draw, all } = mount(page(1));
  const [side] = all('.hm-shown');
  draw(page(1));
  expect(side.isConnected).toBe(true);
  draw(page(2));
  expect(side.isConnected).toBe(false);
});

test('the focus moves to the first new button when its own goes away', () => {
  const { draw, button } = mount(samplePage());
  button('Knife').focus();
  draw(samplePage({ ending }));
  expect(document.activeElement).toBe(button('Continue'));
});

test('the focus is never taken from elsewhere', () => {
  const field = document.body.appendChild(document.createElement('input'));
  field.focus();
  mount(samplePage()).draw(samplePage({ ending }));
  expect(document.activeElement).toBe(field);
});

test('the narration box counts what is typed and is refilled only for a new round', () => {
  const type = vi.fn();
  const page = (key: string) =>
    samplePage({
      log: [sampleEntry(key)],
      narration: { key, label: 'Tell it', text: '', limit: 500, type, keep: action('Keep') },
    });
  const { root, draw } = mount(page('1'));
  const field = root.querySelector('textarea')!;
  field.focus();
  field.value = 'Ow!';
  field.dispatchEvent(new Event('input'));
  draw(page('1'));
  expect([field.value, field.maxLength, type.mock.calls]).toEqual(['Ow!', 500, [['Ow!']]]);
  expect(document.activeElement).toBe(field);
  expect(root.textContent).toContain('3 of 500 characters');
  draw(page('2'));
  expect(field.value).toBe('');
});
