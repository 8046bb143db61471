import { flag } from '../../../kernel/options';
import type { Packing } from '../../../play/module';
import type { Effect } from '../rulebook';
import { anyFoeOf, endIfDecided } from '../turn/battle-scene';
import { beatOf } from '../telling/battle-wording';
import type { EffectType } from './effect-type';
import { registerEffect } from './registry';

const leaving: Effect = {
  does: {
    afterHit({ state, emit }, { target, resisted }) {
      if (resisted) return;
      const fighter = state.fighters[target];
      fighter.presence = 'gone';
      fighter.windup = null;
      emit?.({ type: 'leaves', actor: target, target: anyFoeOf(state, target) });
      endIfDecided(state, 'left');
    },
  },
  hint: (wording) => [wording.say('hint.leaves')],
  rules: (wording) => [wording.say('hint.leaves')],
  worth: { isOfUse: () => true, canWin: true },
};

const leaves: EffectType = {
  keyword: 'leaves',
  options: { leaves: flag() },
  aimsAt: 'foe',
  affect: 'in-fight',
  words: {
    'hint.leaves': 'sends away',
    'summary.leaves': '{who} {leave/leaves} the fight.',
  },
  names: () => ({}),
  compile: (options) => (options.leaves ? [leaving] : []),
  describe(event, wording) {
    if (event.type !== 'leaves') return undefined;
    return {
      ...beatOf(wording.fact('leaves', event), wording.moment('leaves', event)),
      footing: { seat: event.actor, isStanding: false },
    };
  },
};

export default registerEffect(leaves);

export const packing: Packing = { pastedIn: ['battles'], signs: /^(maneuver|item) |\bleaves\b/ };
