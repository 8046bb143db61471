import { isStanding } from '../../../character/character';
import { flag } from '../../../kernel/options';
import type { Packing } from '../../../play/module';
import type { Effect, Maneuver } from '../rulebook';
import type { EffectType } from './effect-type';
import { registerEffect } from './registry';

const reaching: Effect = {
  does: {},
  hint: (wording, [{ book, state, pair }]) => [
    state.fighters.some(
      (other) =>
        other.side !== state.fighters[pair[0]].side &&
        isStanding(other) &&
        book.field.some((rule) => rule.shelters?.(state, other)),
    ) && wording.say('hint.reach'),
  ],
  rules: (wording) => [wording.say('about.reach')],
  worth: { isOfUse: () => false, canWin: false },
};

/** Whether the back row is safe from it. A reaction, and what strikes all foes, is not aimed. */
export const needsReach = ({ target, on, effects }: Maneuver): boolean =>
  (target === 'foe' || target === 'random-foe') && !on && !effects.includes(reaching);

const reach: EffectType = {
  keyword: 'reach',
  options: { reach: flag() },
  aimsAt: null,
  affect: 'no',
  alsoOn: 'fighter',
  words: { 'hint.reach': 'reach', 'about.reach': 'reaches the back row' },
  names: () => ({}),
  compile: (options) => (options.reach ? [reaching] : []),
};

export default registerEffect(reach);

export const packing: Packing = { pastedIn: ['battles'], signs: /\breach\b/ };
