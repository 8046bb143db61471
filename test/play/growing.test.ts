import { describe, expect, it } from 'vitest';
import { factsOf } from '../../src/kernel/mistake';
import { integer, text } from '../../src/kernel/options';
import { apiOf } from '../../src/play/api';
import { addRuleset } from '../../src/play/catalog';
import { checkFight, openFight } from '../../src/play/fight/open-fight';
import { libraryFor, vocabularyFor } from '../../src/play/flavor/story-flavor';
import { failureOf } from '../support/failure-of';
import { bareApp } from './bare-host';

/** A story with one more built-in ruleset, "extra", and a way to make others like the brawl. */
function story() {
  const bare = bareApp();
  const like = (id: string, changes = {}) => ({ ...bare.app.catalog.brawl, id, words: {}, ...changes });
  const words = { 'extra.title': 'Built in', 'line.extra.hit': 'Built in' };
  const fighterOptions = { mana: integer(0, 9, 0), health: { ...text(), default: '10' } };
  const tags = () => ({ force: ['dazzling'] });
  addRuleset(bare.app, like('extra', { words, fighterOptions, tags, configure: () => ({}) }));
  Object.assign(bare.app.words, words);
  const api = apiOf(bare.app);
  api.fighter('you', {});
  const optionsUnder = (rules: string) => api.describe(['you', 'you'], { rules }).fighters[0].options;
  return { ...bare, api, like, optionsUnder };
}

const thrownBy = (run: () => unknown) => factsOf(failureOf(run));

describe('a keyword that rulesets share', () => {
  it('keeps a value that any of them takes, and the rules in play read it again', () => {
    const { api, optionsUnder } = story();
    expect([optionsUnder('brawl').health, optionsUnder('extra').health]).toEqual([40, '10']);
    api.fighter('you', { health: '$hp' });
    expect(optionsUnder('extra').health).toBe('$hp');
    expect(api.describe(['you', 'you'], { rules: 'extra' }).fighters[0].given).toEqual({ health: '$hp' });
    api.fighter('you', { health: 30, skill: '1d6 + 6' });
    expect(() => optionsUnder('brawl')).toThrow(/"you" does not suit these rules. skill: It needs a whole number/);
  });

  it('may be reused by an author, with a default and a spelling of their own', () => {
    const { api, like, optionsUnder } = story();
    api.addRuleset(like('toy', { fighterOptions: { skill: integer(0, 5000, 1), style: text() } }));
    api.fighter('you', { style: 'Pure' });
    expect(optionsUnder('toy')).toMatchObject({ skill: 1, style: 'Pure', health: 40 });
    expect(optionsUnder('stances')).toMatchObject({ style: 'pure' });
  });
});

describe('what an author defines wins over what is built in', () => {
  it.each(['brawl', 'stances', 'closed-fists', 'battle', 'extra'])('their ruleset takes the id %s, once', (id) => {
    const { api, like, optionsUnder } = story();
    const theirs = like(id, { fighterOptions: { mana: integer(0, 99, 50) }, configure: () => ({}) });
    api.addRuleset(theirs);
    expect(optionsUnder(id).mana).toBe(50);
    expect(() => api.addRuleset(theirs)).toThrow(`There is already a ruleset "${id}"`);
    expect(() => api.ruleset(id, { hit: 'true' })).toThrow(`There is already a ruleset "${id}"`);
  });

  it('the words and lines of the ruleset that is replaced go with it', () => {
    const { api, like } = story();
    api.addRuleset(like('extra', { words: { 'extra.title': 'Theirs' } }));
    expect([api.strings['extra.title'], api.strings['line.extra.hit']]).toEqual(['Theirs', undefined]);
  });

  it('house rules take the id of a duel', () => {
    const { api } = story();
    api.ruleset('stances', { like: 'gamebook' });
    expect(api.game(api.describe(['you', 'vs', '2 you'], { rules: 'stances' })).ruleset.family).toBe('battle');
    expect(Object.keys(api.strings).filter((key) => key.startsWith('line.stances.'))).toEqual([]);
  });

  it('their default for a shared keyword holds wherever the rules in play have none', () => {
    const { api, like, optionsUnder } = story();
    api.addRuleset(like('toy', { fighterOptions: { skill: integer(0, 9, 1), power: integer(0, 9, 2) } }));
    expect(api.fighter('you')).toMatchObject({ skill: 1, power: 2 });
    expect(optionsUnder('brawl').skill).toBe(6);
  });

  it('a number stays a number where their ruleset reads the keyword as text', () => {
    const { api, app, like } = story();
    api.addRuleset(like('toy', { fighterOptions: { skill: text() } }));
    api.fighter('you', { skill: 7 });
    expect(app.defined.fighter!.you.skill).toBe(7);
  });
});

it('a tag of any ruleset is a condition under all of them', () => {
  const { app } = story();
  for (const rules of Object.keys(app.catalog))
    expect(['dazzling', 'critical', 'knife'].filter((tag) => !vocabularyFor(app, rules).has(tag))).toEqual([]);
});

it('a ruleset migrates a fight that it saved in an earlier shape, and refuses one from a later', () => {
  const { api, app, like, visit, outlet, page } = story();
  api.addRuleset(like('toy', { stateVersion: 2 }));
  visit('Cellar');
  openFight(app, checkFight(app, { ids: ['you', 'you'], options: { rules: 'toy', seed: '1' }, links: {} }))(outlet);

  app.catalog.toy.stateVersion = 1;
  expect(thrownBy(api.current)).toEqual({ code: 'newer-save' });
  app.catalog.toy.stateVersion = 3;
  expect(thrownBy(api.current)).toEqual({ code: 'damaged-save' });
  app.catalog.toy.migrate = ({ config, state }, from) => ({ config, state: { ...state!, turns: from * 100 } });
  expect(api.current()!.turns).toBe(200);
  page().choose(page().screen.choices[0].option);
  expect(api.current()!.turns).toBe(201);
});

it('a mistake carries its facts', () => {
  const { api } = story();
  expect(thrownBy(() => api.fighter('yuo'))).toEqual({
    code: 'unknown-name',
    kind: 'fighter',
    typed: 'yuo',
    nearest: 'you',
    isSlip: true,
  });
  expect(thrownBy(() => api.fighter('you', { wounds: -1 }))).toEqual({ code: 'bad-value', keyword: 'wounds' });
});

it('flavor is picked from in one order, however SugarCube lists the passages', () => {
  const orderOf = (names: string[]) => {
    const { app } = story();
    app.host.passages = () => names.map((name) => ({ name, tags: ['flavor', 'hit'], text: name }));
    const [tier] = libraryFor(app, 'brawl')({ name: 'hit' }, { rules: 'brawl', people: [], muted: [], turn: 1 });
    return tier.map(({ text }) => text);
  };
  expect(orderOf(['b', 'C', 'a'])).toEqual(['C', 'a', 'b']);
});
