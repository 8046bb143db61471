import { describe, expect, it } from 'vitest';
import { addRuleset } from '../../src/catalog';
import { factsOf } from '../../src/core/mistake';
import { integer, text } from '../../src/core/options';
import { apiOf } from '../../src/play/api';
import { checkFight, openFight } from '../../src/play/fight/open-fight';
import { vocabularyFor } from '../../src/play/flavor/story-flavor';
import { failureOf } from '../support/failure-of';
import { bareApp } from './bare-host';

/** A story with a later built-in ruleset, "later", and a way to make others like the brawl. */
function story() {
  const bare = bareApp();
  const like = (id: string, changes = {}) => ({ ...bare.app.catalog.brawl, id, words: {}, ...changes });
  const words = { 'later.title': 'Built in', 'line.later.hit': 'Built in' };
  const fighterOptions = { mana: integer(0, 9, 0), health: { ...text(), default: '10' } };
  const tags = () => ({ force: ['dazzling'] });
  addRuleset(bare.app.catalog, like('later', { givesWay: true, words, fighterOptions, tags, configure: () => ({}) }));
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
    expect([optionsUnder('brawl').health, optionsUnder('later').health]).toEqual([40, '10']);
    api.fighter('you', { health: '$hp' });
    expect(optionsUnder('later').health).toBe('$hp');
    expect(api.describe(['you', 'you'], { rules: 'later' }).fighters[0].given).toEqual({ health: '$hp' });
    api.fighter('you', { health: 30, skill: '1d6 + 6' });
    expect(() => optionsUnder('brawl')).toThrow(/"you" does not suit these rules. skill: It needs a whole number/);
  });

  it('may be reused by an author, with a default and a spelling of their own', () => {
    const { api, like, optionsUnder } = story();
    api.addRuleset(like('toy', { fighterOptions: { skill: integer(0, 5000, 1), style: text() } }));
    api.fighter('you', { style: 'Pure' });
    expect(optionsUnder('toy')).toMatchObject({ skill: 1, style: 'Pure', health: 40 });
    expect(optionsUnder('stances')).toMatchObject({ skill: 6, style: 'pure' });
  });
});

describe('a ruleset that is newer than the story', () => {
  it('adds no default and no tag under other rules', () => {
    const { api, app } = story();
    expect(api.fighter('you')).not.toHaveProperty('mana');
    expect(['brawl', 'later'].map((rules) => vocabularyFor(app, rules).has('dazzling'))).toEqual([false, true]);
  });

  it('gives its id, keywords and words to the ruleset of an author, once', () => {
    const { api, like, optionsUnder } = story();
    const theirs = like('later', { fighterOptions: { mana: integer(0, 99, 50) }, words: { 'later.title': 'Theirs' } });
    api.addRuleset(theirs);
    expect(optionsUnder('later').mana).toBe(50);
    expect([api.strings['later.title'], api.strings['line.later.hit']]).toEqual(['Theirs', undefined]);
    expect(() => api.addRuleset(theirs)).toThrow('There is already a ruleset "later"');
  });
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
