import { parseIds } from '../../../character/lists';
import type { Formula } from '../../../character/rules';
import { evaluateAmount } from '../../../character/scope';
import { Mistake } from '../../../kernel/mistake';
import { formulaOption } from '../../../kernel/options';
import type { Packing } from '../../../play/module';
import { everyLanding, range } from '../preview';
import type { Effect } from '../rulebook';
import type { EffectType } from './effect-type';
import { registerEffect } from './registry';

const stacking = (formula: Formula): Effect => ({
  does: {
    beforeStatuses(scene, hit) {
      if (!hit.resisted) hit.stacks = evaluateAmount(scene, 'stacks', formula, hit.scope);
    },
  },
  hint(wording, attempts) {
    const counts = attempts
      .flatMap((attempt) =>
        everyLanding(attempt, formula, (battle, { scope }) => evaluateAmount(battle, 'stacks', formula, scope)),
      )
      .map(([count]) => count);
    return [counts.length && wording.say('hint.stacks', { amount: range(counts) })];
  },
  rules: (wording, phrase) => [wording.say('hint.stacks', { amount: phrase(formula) })],
  worth: { isOfUse: () => false, canWin: false },
  formula,
});

const stacks: EffectType = {
  keyword: 'stacks',
  options: { stacks: formulaOption(1) },
  aimsAt: null,
  affect: 'anywhere',
  words: {
    'hint.stacks': 'in a stack of {amount}',
    'row.stacks': 'stacks',
  },
  names: () => ({}),
  compile(options, compiler) {
    if (!parseIds(options.inflicts).some((id) => Number(compiler.config.statuses[id].stacks) > 1))
      throw new Mistake(
        'stacks is how many of a status it gives. Add inflicts, with a <<status>> that has stacks too.',
      );
    return [stacking(compiler.formula('stacks', options.stacks, 'blow'))];
  },
};

export default registerEffect(stacks);

export const packing: Packing = { pastedIn: ['battles'], signs: /^(maneuver|item|affect) .*\bstacks\b/ };
