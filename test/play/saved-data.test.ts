/** The rules of `$haymaker`, case by case. test/macros has them at work in a story. */
import { describe, expect, test } from 'vitest';
import { factsOf } from '../../src/kernel/mistake';
import { define } from '../../src/play/define';
import { checkFight, openFight } from '../../src/play/fight/open-fight';
import { createCompactor, dropFinished } from '../../src/play/saving/compact';
import { SAVE_VERSION, type Saved, type SavedFight } from '../../src/play/saving/format';
import { migrated } from '../../src/play/saving/migrate';
import {
  asSaved,
  isDamage,
  loadSealed,
  readSaved,
  repairSaved,
  storeSealed,
  writeSaved,
} from '../../src/play/saving/saved';
import { checksum, isIntact, sealed } from '../../src/play/saving/seal';
import { failureOf } from '../support/failure-of';
import { bareApp } from './bare-host';

const seal = <Part extends object>(part: Part) => sealed(part, new WeakMap());
const savedWith = (fields: object) => ({ version: SAVE_VERSION, ...fields }) as Saved;

/** A brawl in the Cellar, as it was saved before each press and after the last. */
function played() {
  const bare = bareApp();
  const { app, variables, visit, outlet, page } = bare;
  define(app, 'fighter', 'you', { health: 12 });
  define(app, 'fighter', 'dinah', { health: 12 });
  visit('Cellar');
  const options = { seed: '1', win: 'After', lose: 'After' };
  openFight(app, checkFight(app, { ids: ['you', 'dinah'], options, links: {} }))(outlet);
  const fights = [(variables.haymaker as Saved).fight!];
  while (!page().ending) {
    page().choose(page().screen.choices.find(({ unavailable }) => !unavailable)!.option);
    fights.push((variables.haymaker as Saved).fight!);
  }
  return { ...bare, early: fights[1], late: fights.at(-2)!, ended: fights.at(-1)! };
}

const elsewhere = (fight: SavedFight, passage: string) => seal({ ...fight, key: JSON.stringify([passage]) });

describe('a seal', () => {
  test('is blind to the order of keys and to undefined, and to nothing else', () => {
    expect(checksum({ a: 1, b: [2, 'x'], c: undefined })).toBe(checksum({ b: [2, 'x'], a: 1 }));
    const others = [{ a: 1 }, { a: '1' }, { b: 1 }, { a: 2 }, { a: null }, { a: {} }, { a: [1, 2] }, { a: [2, 1] }];
    expect(new Set(others.map((value) => checksum(value))).size).toBe(others.length);
  });

  test('shows an edit, and is never found on what is no object', () => {
    const whole = seal({ turns: 3 });
    const parts = [whole, { ...whole, turns: 4 }, { turns: 3 }, null, 'text'];
    expect(parts.map((part) => isIntact(part, new WeakMap()))).toEqual([true, false, false, false, false]);
  });
});

describe('version 1', () => {
  const migrate = (saved: unknown) => migrated(saved, new WeakMap());

  test('gets the present names, and new seals', () => {
    const old = {
      version: 1,
      prize: 'you',
      prelude: { fighters: ['you'] },
      fight: seal({ key: 'a', fleeting: true }),
      tournament: seal({ key: 'b', fleeting: false }),
      answers: { form: { at: 1, fleeting: true }, broken: 3 },
    };
    expect(migrate(old)).toStrictEqual({
      version: SAVE_VERSION,
      prize: 'you',
      terms: { fighters: ['you'] },
      fight: seal({ key: 'a', untilLeaving: true }),
      tournament: seal({ key: 'b', untilLeaving: false }),
      answers: { form: { at: 1, untilLeaving: true }, broken: 3 },
    });
  });

  test('keeps its damage, so that it is still found', () => {
    const damaged = { fight: { ...seal({ key: 'a' }), key: 'b' }, tournament: 7, answers: 'x' };
    expect(migrate({ version: 1, ...damaged })).toStrictEqual({ version: SAVE_VERSION, ...damaged });
  });

  test.each([[{ version: SAVE_VERSION, prelude: 1 }], [null], ['text']])('%j is not taken for it', (saved) => {
    expect(migrate(saved)).toBe(saved);
  });

  test('is replaced in the variables once it has been read', () => {
    const { app, variables } = bareApp();
    variables.haymaker = { version: 1, fighters: {} };
    expect(readSaved(app)).toBe(variables.haymaker);
    expect(variables.haymaker).toEqual({ version: SAVE_VERSION, fighters: {} });
  });
});

describe('reading', () => {
  const SOUND = {
    answers: { form: {} },
    past: { key: 'a' },
    undone: { a: { variables: {}, fields: {} } },
    muted: [],
    read: [],
    terms: { fighters: [] },
    fighters: { you: { health: 5, 'of-own-rules': 'x' } },
  };
  const DAMAGE: [field: string, value: unknown][] = [
    ['answers', 3],
    ['answers', { form: {}, other: 3 }],
    ['past', null],
    ['past', { key: 3 }],
    ['undone', 3],
    ['undone', { ...SOUND.undone, b: null }],
    ['undone', { b: { variables: {} } }],
    ['undone', { b: { fields: {} } }],
    ['muted', 'blood'],
    ['read', {}],
    ['terms', null],
    ['terms', { fighters: 'you' }],
    ['fighters', 3],
    ['fighters', { you: {}, dinah: 3 }],
    ['fighters', { you: { health: -1 } }],
    ['fighters', { you: { health: '5' } }],
    ['version', 0],
  ];

  test('nothing saved is an empty save, which is not written until something changes', () => {
    const { app, variables } = bareApp();
    expect([readSaved(app), asSaved(app, undefined)]).toEqual(
      Array(2).fill({ version: SAVE_VERSION, fighters: {}, maneuvers: {} }),
    );
    expect(variables).toEqual({});
    writeSaved(app, { prize: 'you' });
    writeSaved(app, { setting: 'roof', prize: undefined });
    expect(variables.haymaker).toStrictEqual({ version: SAVE_VERSION, fighters: {}, maneuvers: {}, setting: 'roof' });
  });

  test.each(DAMAGE)('%s as %j is damage, and a repair keeps the rest', (field, value) => {
    const { app, variables } = bareApp();
    variables.haymaker = savedWith(SOUND);
    expect(readSaved(app)).toBe(variables.haymaker);
    variables.haymaker = savedWith({ ...SOUND, [field]: value });
    expect(asSaved(app, variables.haymaker)).toBeUndefined();
    expect(isDamage(failureOf(() => readSaved(app)))).toBe(true);
    repairSaved(app);
    expect(readSaved(app)).toMatchObject(Object.fromEntries(Object.entries(SOUND).filter(([name]) => name !== field)));
  });

  test('a repair drops only the options that are unreadable, and the fields that it is given', () => {
    const { app, variables } = bareApp();
    variables.haymaker = savedWith({ prize: 'you', fight: 3, fighters: { you: { health: -1, skill: 2 }, rat: 3 } });
    repairSaved(app, 'fight');
    const { prize, fight, fighters } = readSaved(app);
    expect([prize, fight, fighters]).toEqual(['you', undefined, { you: { skill: 2 } }]);
    variables.haymaker = 'text';
    expect(isDamage(failureOf(() => readSaved(app)))).toBe(true);
    repairSaved(app);
    expect(readSaved(app)).toMatchObject({ version: SAVE_VERSION, fighters: {} });
  });

  test('a save from a newer pack is no damage, and is left as it is', () => {
    const { app, variables } = bareApp();
    const newer = (variables.haymaker = { version: SAVE_VERSION + 1, fight: { untilLeaving: true } });
    const failure = failureOf(() => readSaved(app));
    expect([factsOf(failure)?.code, isDamage(failure), isDamage(new Error())]).toEqual(['newer-save', false, false]);
    dropFinished(app);
    expect(variables.haymaker).toBe(newer);
  });

  test.each(['fight', 'tournament'] as const)('a %s is found by its key, and refused once edited', (name) => {
    const { app, variables, early } = played();
    storeSealed(app, 'fight', undefined);
    expect([loadSealed(app, name), loadSealed(app, name, early.key)]).toEqual([undefined, undefined]);
    storeSealed(app, name, early as never);
    const found = [undefined, early.key, 'other'].map((key) => loadSealed(app, name, key));
    expect(found).toEqual([early, early, undefined]);
    expect(asSaved(app, variables.haymaker)).toBe(variables.haymaker);
    writeSaved(app, { [name]: { ...early, rules: 'stances' } });
    expect(isDamage(failureOf(() => loadSealed(app, name)))).toBe(true);
    expect(asSaved(app, variables.haymaker)).toBeUndefined();
  });
});

describe('leaving a passage', () => {
  const { app, variables, visit, late, ended } = played();
  const left = (fields: object, to = 'Street') => {
    visit(to);
    variables.haymaker = savedWith(fields);
    dropFinished(app);
    return variables.haymaker;
  };

  test('drops what lasted only until then, and keeps what is unfinished', () => {
    const until = { untilLeaving: true };
    const finished = { fight: seal({ ...ended, ...until }), tournament: seal(until), past: { key: 'a', ...until } };
    expect(left({ ...finished, answers: { done: until, begun: {} } })).toEqual(savedWith({ answers: { begun: {} } }));
    const unfinished = { fight: late, tournament: seal({}), past: { key: 'a' } };
    expect(left(unfinished)).toStrictEqual(savedWith(unfinished));
  });

  test("keeps the players' own words", () => {
    const fight = seal({ ...ended, untilLeaving: true, typed: 'She never saw it.' });
    expect(left({ fight })).toEqual(savedWith({ fight }));
  });

  test('keeps a fight that was ended elsewhere only there and in its own passage', () => {
    const fight = seal({ ...ended, endedIn: 'Plea' });
    const kept = ['Plea', 'Cellar', 'Street'].map((to) => (left({ fight }, to) as Saved).fight);
    expect(kept).toEqual([fight, fight, undefined]);
  });

  test('leaves damage as it finds it', () => {
    const damaged = { fight: 3, answers: 'x' };
    expect(left(damaged)).toEqual(savedWith(damaged));
    expect(left({ muted: 3 })).toEqual(savedWith({ muted: 3 }));
    variables.haymaker = 'text';
    dropFinished(app);
    expect(variables.haymaker).toBe('text');
  });
});

describe('the history, newest first', () => {
  const { app, early, late, ended, page } = played();
  const carried = (fight: SavedFight) => ({ carried: fight });
  const formsOf = (...copies: (SavedFight | { carried: SavedFight })[]) => {
    const compact = createCompactor(app);
    return copies.map((copy) => {
      const smaller = compact(
        savedWith({ fight: 'carried' in copy ? copy.carried : copy }),
        JSON.parse(('carried' in copy ? copy.carried : copy).key)[0],
        !('carried' in copy),
      );
      return !smaller ? 'whole' : smaller.past ? 'result' : 'no log';
    });
  };
  const lasting = seal({ ...ended, untilLeaving: true });

  test.each([
    ['the latest fight, at each of its turns', [ended, late, late, early], ['whole', 'whole', 'whole', 'whole']],
    ['an older fight in the same place', [ended, ended, late], ['whole', 'result', 'no log']],
    ['an older fight that got further', [early, late], ['whole', 'no log']],
    ['an older fight elsewhere', [late, elsewhere(early, 'Roof')], ['whole', 'no log']],
    ['the latest to have finished', [early, elsewhere(ended, 'Roof'), ended], ['whole', 'whole', 'result']],
    ['an ending that a link brought along', [carried(ended), ended], ['whole', 'whole']],
    ['an ending that was returned to', [ended, carried(ended)], ['whole', 'whole']],
    ['an ending that was left for good', [ended, carried(lasting)], ['whole', 'result']],
    ['a fight that has lost its log already', [ended, elsewhere({ ...late, log: [] }, 'Roof')], ['whole', 'whole']],
  ])('%s', (_, copies, forms) => {
    expect(formsOf(...copies)).toEqual(forms);
  });

  const older = (fields: object) => {
    const compact = createCompactor(app);
    compact(savedWith({ fight: elsewhere(ended, 'Roof') }), 'Roof', true);
    return compact(savedWith(fields), 'Cellar', true);
  };

  test('a result keeps its headline, and what a rematch puts back', () => {
    const back = { undo: { you: { wounds: 1 } }, written: { sets: {}, adds: { $gold: 2 } }, untilLeaving: true };
    const { outcome, reason } = ended.result!;
    const past = { key: ended.key, outcome, reason, headline: page().ending!.headline, ...back };
    expect(older({ prize: 'you', fight: seal({ ...ended, ...back }) })).toStrictEqual(
      savedWith({ prize: 'you', past }),
    );
    expect(older({ fight: ended })?.past).not.toHaveProperty('untilLeaving');
  });

  test('a fight under rules that have gone keeps its result', () => {
    expect(older({ fight: seal({ ...ended, rules: 'gone' }) })?.past).toMatchObject({ key: ended.key, headline: '' });
  });

  test('a finished bout keeps all but its log, since its Continue moves the tournament on', () => {
    const tournament = seal({ key: ended.key });
    expect(older({ fight: ended, tournament })?.fight).toEqual(seal({ ...ended, log: [] }));
  });

  test('an unfinished fight can still be played on, and damage is not touched', () => {
    expect(asSaved(app, older({ fight: late }))?.fight).toEqual(seal({ ...late, log: [] }));
    expect([older({ fight: { ...late, rules: 'stances' } }), older({})]).toEqual([undefined, undefined]);
    expect(createCompactor(app)(undefined, 'Cellar', true)).toBeUndefined();
  });
});
