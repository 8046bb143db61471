import { CHARACTER_LABELS, FAMILY } from '../../character/words';
import { formulaOption, PASSAGE, readId, text, type OptionTable } from '../../kernel/options';
import { wordsOf } from '../../kernel/words';
import { readGiven } from '../../play/api';
import type { Haymaker } from '../../play/api-types';
import { register } from '../../play/app';
import type { Packing } from '../../play/module';
import { affectFighter } from './affect';
import { checkEnding, endFight } from './end-fight';
import { showCard } from './fighter-card';
import { openSkillCheck } from './skill-check';
import { tryAct } from './try-act';

const SKILL_CHECK_OPTIONS: OptionTable = {
  test: { type: 'formula' },
  cost: { type: 'list' },
  pass: PASSAGE,
  fail: PASSAGE,
  result: { type: 'variable' },
  name: text(),
  seed: text(),
};

export default register({
  macros: {
    affect: {
      table: ({ rules }) => ({
        ids: [1, 1],
        options: { damage: formulaOption(), heal: formulaOption(), joins: { type: 'id' }, rules },
      }),
      run: (app, { ids, options }) => affectFighter(app, ids[0], options),
      check: (app, call) => tryAct(app, call, 'affect'),
    },
    endfight: {
      table: () => ({ ids: [0, 1], options: { reason: text() } }),
      run: (app, { ids, options }) => endFight(app, ids[0], options),
      check: (_app, { ids, options }) => checkEnding(ids[0], options),
    },
    skillcheck: {
      table: ({ rules }) => ({ ids: [1, 1], options: { ...SKILL_CHECK_OPTIONS, rules } }),
      run: (app, call, place) => place.show(['answers'], () => openSkillCheck(app, call)),
      check: (app, call) => tryAct(app, call, 'skillcheck'),
    },
    fightercard: { table: ({ rules }) => ({ ids: [1, 1], options: { rules } }), run: showCard },
  },
  api: (app): Pick<Haymaker, 'affect' | 'endFight'> => ({
    affect: (id, options) => affectFighter(app, readId(id), readGiven(app, 'affect', options)),
    endFight: (outcome, options = {}) => endFight(app, outcome, readGiven(app, 'endfight', options)),
  }),
  words: {
    ...wordsOf(FAMILY, CHARACTER_LABELS, {}),
    'check.title': 'A test',
    'check.needs': 'You need {needs}. Your chance is {percent}%.',
    'check.needs.other': 'The test for {name} is {needs}. The chance is {percent}%.',
    'check.cost': 'It costs {cost}.',
    'check.roll': 'Roll',
    'check.pass': 'Success.',
    'check.fail': 'Failure.',
  },
});

export const packing: Packing = { pastedIn: ['battles', 'duels'] };
