import { changePool } from '../../../character/change';
import { HEALTH, isStanding } from '../../../character/character';
import { LIMITS } from '../../../kernel/limits';
import { Mistake } from '../../../kernel/mistake';
import { integer } from '../../../kernel/options';
import type { Packing } from '../../../play/module';
import type { Effect } from '../rulebook';
import type { EffectType } from './effect-type';
import { registerEffect } from './registry';

const draining = (percent: number): Effect => ({
  does: {
    onWound(scene, { actor, scope, cause }) {
      if (scope.damage && isStanding(scope.actor))
        changePool(scene, actor, HEALTH, Math.floor((scope.damage * percent) / 100), { ...cause, how: 'drain' });
    },
  },
  hint: (wording) => [wording.say('hint.drain', { percent })],
  rules: (wording) => [wording.say('about.drain', { count: percent })],
  isOnUser: true,
  rulesAfter: 'save',
  // It is of use whenever its damage is.
  worth: { isOfUse: () => false, canWin: false },
});

const drain: EffectType = {
  keyword: 'drain',
  options: { drain: integer(0, LIMITS.stat) },
  aimsAt: null,
  affect: 'no',
  words: {
    'hint.drain': 'regains {percent}% of the {.damage}',
    'about.drain': 'its user regains {count}% of that',
  },
  names: () => ({}),
  compile(options) {
    if (options.damage === undefined) throw new Mistake('drain is a share of the damage. Add damage, or remove it.');
    const percent = Number(options.drain);
    return percent ? [draining(percent)] : [];
  },
};

export default registerEffect(drain);

export const packing: Packing = { pastedIn: ['battles'], signs: /^(maneuver|item) |\bdrain\b/ };
