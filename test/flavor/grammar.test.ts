import { expect, test } from 'vitest';
import { conjugate, grammarOf, templateNames, templateText } from '../../src/flavor/grammar';
import { dinah, you } from './support';

function grammarFor(person, words = {}) {
  const grammar = grammarOf({ name: 'hit', actor: 0, target: 1 }, [{ ...dinah, ...person }, you], words);
  const templates = Object.fromEntries(templateNames(grammar).map((name) => [name, templateText(grammar, name)]));
  return { templates, singular: grammar.singular };
}
const FORMS = ['actor', 'actors', 'actor-they', 'actor-them', 'actor-their', 'actor-theirs', 'actor-themself'];

test.each([
  ['you', 'you your you you your yours yourself', false, false],
  ['she', "Dinah Dinah's she her her hers herself", true, true],
  ['he', "Dinah Dinah's he him his his himself", true, true],
  ['it', "Dinah Dinah's it it its its itself", true, true],
  ['they', "Dinah Dinah's they them their theirs themself", true, false],
  ['xe/xem/xyr/xyrs/xemself', "Dinah Dinah's xe xem xyr xyrs xemself", true, true],
])('the pronouns "%s" give every form', (pronouns, forms, byName, byPronoun) => {
  const { templates, singular } = grammarFor({ pronouns });
  expect(FORMS.map((form) => templates[form]).join(' ')).toBe(forms);
  expect([singular.actor, singular['actor-they']]).toEqual([byName, byPronoun]);
});

test.each([
  ['the Goblin King', 'The Goblin King'],
  ['élodie', 'Élodie'],
  ["d'Artagnan", "d'Artagnan"],
  ['iRobot', 'iRobot'],
  ['McCoy', 'McCoy'],
  ['ნინო', 'ნინო'],
])('%s starts a sentence as %s, and is otherwise left alone', (name, capitalised) => {
  expect(grammarFor({ name }).templates).toMatchObject({
    actor: name,
    Actor: capitalised,
    Target: 'You',
    Targets: 'Your',
  });
});

test('another language sets its own "you" and its own possessive', () => {
  const words = { 'flavor.you': 'du/dich/dein/deins/dich', 'flavor.owner': '{name}s' };
  expect(grammarFor({ name: "$&'" }, words).templates).toMatchObject({
    Target: 'Du',
    'target-them': 'dich',
    actors: "$&'s",
  });
});

test.each(
  `swing swings, catch catches, parry parries, sway sways, miss misses, focus focuses, fix fixes, go goes, woo woos, do does,
   have has, are is, were was, can can, don't doesn't, aren’t isn’t, can't can't, won't won't, Lunge Lunges, ROAR ROARS, Are Is,
   side-step side-steps`
    .split(/,\s+/)
    .map((pair) => pair.split(' ')),
)('you %s, she %s', (plain, singular) => {
  expect([conjugate(plain, false), conjugate(plain, true)]).toEqual([plain, singular]);
});

test('an irregular verb may be given in any form', () => {
  expect(['be', 'is', 'has', 'does', 'was'].map((verb) => conjugate(verb, false))).toEqual([
    'are',
    'are',
    'have',
    'do',
    'were',
  ]);
});

test('only the first word of a phrase changes', () => expect(conjugate('back away', true)).toBe('backs away'));

test('a verb that already has its s is refused', () => expect(() => conjugate('swings', true)).toThrow('follow "you"'));
