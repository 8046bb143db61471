// @vitest-environment jsdom
import { expect, test, vi } from 'vitest';
import type { Choice, Screen } from '../../src/kernel/screen';
import { shownScreen } from '../../src/modules/hiding/module';
import type { FightPage } from '../../src/view/fight-page';
import { action, mount } from './mount';
import { sampleCard, sampleEntry, samplePage } from './sample-page';

const poison = { kind: 'status' as const, label: 'Poison', turns: 2, stacks: 3 };
const cards = [
  sampleCard(30, { side: 0, turn: 'now', effects: [poison] }),
  sampleCard(6, { side: 1, turn: 'next', target: { picked: true, draft: ['1'] } }),
  sampleCard(9, {
    side: 1,
    target: { picked: false, draft: ['2'] },
    effects: [{ kind: 'windup', label: 'Hex', turns: 1 }],
  }),
];
const peopleOf = (...names: string[]) => names.map((name) => ({ id: name, name }));
const explain = () => ({ sections: [], terms: [{ term: 'Poison', meaning: 'It hurts each turn.' }] });
const battle = (more: Partial<FightPage> = {}, screen: Partial<Screen> = {}) =>
  samplePage({ people: peopleOf('You', 'the rat', 'the hag'), explain, ...more }, { cards, ...screen });
const choices = (count: number, group?: string): Choice[] =>
  Array.from({ length: count }, (_, place) => ({
    option: `${group}${place}`,
    label: `${group ?? 'Move'} ${place}`,
    group,
  }));

test('a battle has two sides, no stage, and says who is next, what they bear and what they are winding up', () => {
  const { all, texts } = mount(battle());
  expect(all('.hm-party').map((side) => side.children.length)).toEqual([1, 2]);
  expect([all('.hm-stage').length, texts('.hm-status')]).toEqual([1, ['Turn 1 Next: the rat ']]);
  expect(all('.hm-effect').map((effect) => effect.getAttribute('aria-label'))).toEqual([
    'Poison ×3, 2 turns left',
    'Hex lands next turn',
  ]);
});

test('a fighter who joins gets a card on their side', () => {
  const { draw, all } = mount(battle());
  const people = peopleOf('You', 'the rat', 'the hag', 'Mira');
  draw(battle({ people }, { cards: [...cards, sampleCard(5, { side: 0 })] }));
  expect(all('.hm-party').map((side) => side.children.length)).toEqual([2, 2]);
});

test.each(['panel', 'prose'] as const)('in the %s look, a target is picked by its button or an arrow key', (look) => {
  const redraft = vi.fn();
  const { all, button } = mount(battle({ look, redraft }));
  const [rat, hag] = all('[aria-pressed]');
  expect([rat.getAttribute('aria-pressed'), hag.closest('.haymaker-choices'), all('[role=meter]').length]).toEqual([
    'true',
    null,
    3,
  ]);
  hag.click();
  button('Punch').dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', bubbles: true }));
  expect(redraft.mock.calls).toEqual([[['2']], [['2']]]);
});

test('a tap on a status explains it first, until the next turn', () => {
  const { all, texts, draw } = mount(battle());
  all('.hm-effect')[0].click();
  expect(texts('.hm-gloss dd')[0]).toBe('It hurts each turn.');
  draw(battle({ log: [sampleEntry(1)] }));
  expect(texts('.hm-gloss')).toEqual(['']);
});

test('a long list folds by its groups, and the number keys follow what shows', () => {
  const { all, texts, button } = mount(battle({}, { choices: [...choices(8), ...choices(2, 'Items')] }));
  expect(texts('.hm-folds button')).toEqual(['Moves', 'Moves 2', 'Items']);
  button('Items').click();
  expect(texts('.haymaker-choices button:not([hidden])')).toEqual(['Items 0', 'Items 1']);
  expect([texts('[aria-keyshortcuts="1"]'), all('.haymaker-choices button').length]).toEqual([['Items 0'], 10]);
});

test('the ending lists the spoils, and a pause has one button and no targets', () => {
  const ending = { verdict: 'win' as const, headline: 'Victory', actions: [] };
  const { root, draw, texts } = mount(battle({ ending }, { spoils: ['Gold +7'] }));
  expect(texts('.hm-prompt')).toEqual(['Victory Gold +7']);
  draw(battle({ explain: undefined, paused: { message: 'She begs.', action: action('Listen') } }));
  expect([root.dataset.mode, texts('.hm-prompt'), texts('button')]).toEqual(['paused', ['She begs.'], ['Listen']]);
});

test.each(['panel', 'prose'] as const)(
  'in the %s look, hide leaves out the stage, the chances and the stats',
  (look) => {
    const room = { position: 1, size: 3, label: 'Near the wall' };
    const { root, draw } = mount(samplePage({ look }, { room }));
    const found = () => ['Near the wall', '64%', 'Skill', '4d6'].map((text) => root.innerHTML.includes(text));
    expect(found()).toEqual([true, true, true, true]);
    const hiding = samplePage({ look, hide: ['stage', 'chances', 'stats'] }, { room });
    draw({ ...hiding, screen: shownScreen(hiding) });
    expect(found()).toEqual([false, false, false, true]);
  },
);
