import { changePool } from '../../../character/change';
import { HEALTH } from '../../../character/character';
import { evaluateAmount } from '../../../character/scope';
import { Mistake } from '../../../kernel/mistake';
import { formulaOption } from '../../../kernel/options';
import type { EffectType } from './effect-type';
import { canFill, POOL_WORDS, poolHint } from './pool-changes';
import { EFFECTS } from './registry';

const heal: EffectType = {
  keyword: 'heal',
  options: { heal: formulaOption() },
  aimsAt: 'ally',
  affect: 'anywhere',
  words: {
    ...POOL_WORDS,
    'about.heal': 'heals {formula}',
    'row.heal': 'healing',
  },
  names: () => ({}),
  compile(options, compiler, maneuver) {
    if (maneuver && !options.target && options.damage !== undefined)
      throw new Mistake('It would hurt and heal one fighter. To heal its user, write drain 50; or else give a target.');
    const amount = compiler.formula('heal', options.heal, 'blow');
    return [
      {
        does: {
          changePools: (scene, { target, scope, cause }) =>
            changePool(scene, target, HEALTH, evaluateAmount(scene, 'heal', amount, scope), cause),
        },
        hint: (wording, attempts) => [poolHint(wording, attempts, HEALTH)],
        rules: (wording, phrase) => [wording.say('about.heal', { formula: phrase(amount) })],
        worth: { isOfUse: (scope) => canFill(scope, HEALTH, amount), canWin: false, healing: amount },
        formula: amount,
        pool: { stat: HEALTH, amount },
      },
    ];
  },
};

EFFECTS.push(heal);
