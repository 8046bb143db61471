/** `win-when`, `lose-when` and `goal`: a fight that ends on a condition. */
import type { DefinitionCompiler } from '../../character/compiler';
import type { Formula } from '../../character/rules';
import { scopeOf } from '../../character/scope';
import { LIMITS } from '../../kernel/limits';
import { text } from '../../kernel/options';
import { register } from '../../play/app';
import type { Packing } from '../../play/module';
import { FIELD_OPTIONS, FIELD_RULES } from './field';
import type { FieldRule, Rulebook } from './rulebook';
import { addLabels } from './telling/words';
import type { Config, State } from './types';

/** With the side that each gives the fight to. Where both hold, the first counts. */
const CONDITIONS = [
  ['lose-when', 1],
  ['win-when', 0],
] as const;

/** A condition comes before these, and before no other way to end. */
const BY_BLOWS = ['knockout', 'left'];

interface Condition {
  keyword: string;
  side: number;
  formula: Formula;
}

function goals(compiler: DefinitionCompiler<Config>): FieldRule | undefined {
  const { field = {} } = compiler.config;
  const conditions = CONDITIONS.flatMap(([keyword, side]): Condition[] => {
    const formula = compiler.condition(field, 'own', keyword);
    return formula ? [{ keyword, side, formula }] : [];
  });
  const goal = String(field.goal ?? '').replace(/(?<!\.)\.$/, '');
  if (!conditions.length && !goal) return undefined;

  const met = (book: Rulebook, state: State): Condition | undefined =>
    conditions.find(({ formula }) => formula.run(scopeOf(book, state, state.fighters[0])));

  return {
    settle({ book, state, emit }) {
      const { ending } = state;
      if (ending && (ending.settled || !BY_BLOWS.includes(ending.reason))) return;
      const condition = met(book, state);
      if (!condition || condition.side === ending?.side) return;
      state.ending = { side: condition.side, reason: 'goal', settled: false };
      emit?.({ type: 'note', key: condition.keyword, actor: 0, target: 0 });
    },
    canWin: 'win-when' in field,
    winner: (book, state) => met(book, state)?.side,
    show(screen, _book, _state, wording) {
      if (goal) screen.goal = wording.say('goal', { goal });
    },
    // A condition that only the story can work out has nothing to put into words.
    rules: (wording, _, phrase) => [
      goal && wording.sentence([goal]),
      ...conditions.map(
        ({ keyword, formula }) => formula.names.length && wording.say(`rules.${keyword}`, { formula: phrase(formula) }),
      ),
    ],
    warnings({ book, state }) {
      const condition = book.asks.length ? undefined : met(book, state);
      if (!condition) return [];
      const { keyword, formula } = condition;
      const absent = formula.names.some((name) => name.includes('.')) ? ' One who is not in the fight has 0.' : '';
      return [`${keyword} "${formula.text}" holds from the start, so this fight ends before its first turn.${absent}`];
    },
  };
}

Object.assign(FIELD_OPTIONS.fight, {
  'win-when': { type: 'condition' },
  'lose-when': { type: 'condition' },
  goal: text(LIMITS.trait),
});
FIELD_RULES.push(goals);

const words = addLabels({
  goal: 'Goal: {goal}',
  'summary.win-when': 'The goal is reached.',
  'summary.lose-when': 'The fight is lost.',
  'rules.win-when': 'Your side wins, whoever still stands, once {formula}.',
  'rules.lose-when': 'Your side loses, whoever still stands, once {formula}.',
});

export default register({ words });

export const packing: Packing = { pastedIn: ['battles'], signs: /\b(win-when|lose-when|goal)\b/ };
