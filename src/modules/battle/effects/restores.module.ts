import { changePool } from '../../../character/change';
import type { Amount } from '../../../character/rules';
import { evaluate } from '../../../character/scope';
import type { Packing } from '../../../play/module';
import { mayHaveSign } from '../preview';
import type { Effect } from '../rulebook';
import type { EffectType } from './effect-type';
import { registerEffect } from './registry';
import { canFill, POOL_WORDS, poolHint } from './pool-changes';

const restoring = ({ stat, amount }: Amount): Effect => ({
  does: {
    changePools: (scene, { target, scope, cause }) =>
      changePool(scene, target, stat, evaluate(scene, 'restores', amount, scope), cause),
  },
  hint: (wording, attempts) => [poolHint(wording, attempts, stat)],
  rules: (wording, phrase) => [wording.say('about.restores', { formula: phrase(amount), stat: wording.statAt(stat) })],
  worth: {
    isOfUse: (scope) =>
      canFill(scope, stat, amount) || (scope.target.pools[stat] > 0 && mayHaveSign(-1, amount, scope)),
    canWin: false,
  },
  pool: { stat, amount },
});

const restores: EffectType = {
  keyword: 'restores',
  options: { restores: { type: 'list' } },
  aimsAt: 'ally',
  affect: 'anywhere',
  words: {
    ...POOL_WORDS,
    'about.restores': 'restores {formula} {stat}',
    'row.restores': 'restored',
  },
  names: () => ({}),
  compile: (options, compiler) => compiler.amounts(options, 'restores', 'blow').map(restoring),
};

export default registerEffect(restores);

export const packing: Packing = { pastedIn: ['battles'], signs: /^(maneuver|item) |\brestores\b/ };
