import { hurt } from '../../../character/change';
import { isStanding } from '../../../character/character';
import type { Formula } from '../../../character/rules';
import { evaluate, evaluateAmount } from '../../../character/scope';
import type { Phrase, Wording } from '../../../character/wording';
import { formulaOption } from '../../../kernel/options';
import type { Packing } from '../../../play/module';
import { everyTry, range } from '../preview';
import type { Attempt } from '../rulebook';
import type { EffectType } from './effect-type';
import { registerEffect } from './registry';

const amountsOf = (attempts: Attempt[], formula: Formula): number[] =>
  attempts.flatMap((attempt) =>
    everyTry(attempt, formula, (battle, { scope }) => [evaluateAmount(battle, 'backlash', formula, scope)]).map(
      ([amount]) => amount,
    ),
  );

function hint(wording: Wording, attempts: Attempt[], formula: Formula): Phrase {
  const amounts = amountsOf(attempts, formula);
  return amounts.some(Boolean) && wording.say('hint.backlash', { amount: range(amounts) });
}

const backlash: EffectType = {
  keyword: 'backlash',
  options: { backlash: formulaOption() },
  aimsAt: 'foe',
  affect: 'no',
  alsoOn: 'ruleset',
  words: {
    'hint.backlash': '{.backlash}: {amount} {.damage}',
    'summary.backlash': '{who} {lose/loses} {amount} {stat} to {backlash}.',
    'row.backlash': '{.backlash}',
  },
  names: () => ({}),
  compile(options, compiler) {
    const formula = compiler.formula('backlash', options.backlash, 'blow');
    return [
      {
        does: {
          afterTry(battle, { actor, target, scope, cause }) {
            const amount = isStanding(scope.actor) ? evaluate(battle, 'backlash', formula, scope) : 0;
            // It comes from the target, who is named if it fells the user.
            if (amount > 0) hurt(battle, actor, amount, { ...cause, actor: target, how: 'backlash' });
          },
        },
        hint: (wording, attempts) => [hint(wording, attempts, formula)],
        rules: (wording, phrase, attempts) => [
          wording.say('hint.backlash', { amount: phrase(formula, amountsOf(attempts, formula)) }),
        ],
        isOnUser: true,
        rulesAfter: 'harm',
        worth: { isOfUse: () => false, canWin: false },
        formula,
      },
    ];
  },
};

export default registerEffect(backlash);

export const packing: Packing = { pastedIn: ['battles'], signs: /^(maneuver|item|ruleset) |\bbacklash\b/ };
