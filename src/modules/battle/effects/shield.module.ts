import { evaluateAmount } from '../../../character/scope';
import { distributionOf } from '../../../formula/distribution';
import { Mistake } from '../../../kernel/mistake';
import { formulaOption } from '../../../kernel/options';
import type { Formula } from '../../../character/rules';
import type { Packing } from '../../../play/module';
import { everyLanding, mayHaveSign, range, scopeFor } from '../preview';
import type { Attempt, BattleScope, Effect } from '../rulebook';
import { counterOf, setCounter, type EffectType } from './effect-type';
import { registerEffect } from './registry';

function canRaise(scope: BattleScope, formula: Formula): boolean {
  const held = counterOf(scope.target, 'shield');
  return held ? distributionOf(formula, scope).values.some((value) => value > held) : mayHaveSign(1, formula, scope);
}

/** Each shield that the target could be left with, if any is better than the one that they have. */
function shieldsAfter(attempt: Attempt, formula: Formula): number[] {
  const held = counterOf(scopeFor(attempt).target, 'shield');
  const shields = everyLanding(attempt, formula, (battle, { scope }) =>
    evaluateAmount(battle, 'shield', formula, scope),
  ).map(([value]) => Math.max(held, value));
  return shields.some((value) => value > held) ? shields : [];
}

const shielding = (formula: Formula): Effect => ({
  does: {
    afterHit(battle, { actor, target, scope }) {
      const rolled = evaluateAmount(battle, 'shield', formula, scope);
      const held = counterOf(scope.target, 'shield');
      const amount = Math.max(held, rolled);
      setCounter(battle.state.fighters[target], 'shield', amount);
      const key = held && rolled <= held ? 'shield-stays' : 'shielded';
      battle.emit?.({ type: 'note', key, actor: target, target: actor, values: { amount } });
    },
  },
  hint(wording, attempts) {
    const shields = attempts.flatMap((attempt) => shieldsAfter(attempt, formula));
    return [shields.length && wording.say('hint.shield', { amount: range(shields) })];
  },
  rules: (wording, phrase) => [wording.say('about.shield', { formula: phrase(formula) })],
  worth: { isOfUse: (scope) => canRaise(scope, formula), canWin: false },
  formula,
  protects: true,
});

const shield: EffectType = {
  keyword: 'shield',
  options: { shield: formulaOption(0) },
  aimsAt: 'ally',
  affect: 'in-fight',
  words: {
    'hint.shield': 'a shield of {amount}',
    'about.shield': 'gives a shield of {formula}, which takes {.damage} first and replaces a weaker one',
    'card.shield': 'Shield {amount}',
    'summary.shielded': '{who} {gain/gains} a shield of {amount}.',
    'summary.shield-stays': '{whose} shield stays at {amount}.',
    'summary.shield-takes': '{whose} shield stops {amount}, with {left} left.',
    'summary.shield-breaks': '{whose} shield stops {amount}, and breaks.',
    'row.shield': 'shield',
  },
  names: () => ({}),
  compile(options, compiler, maneuver) {
    if (maneuver && !options.target && options.damage !== undefined)
      throw new Mistake(
        'It would hurt and shield one fighter. To shield its user, put the shield in another maneuver and name that in then; or else give a target.',
      );
    return [shielding(compiler.formula('shield', options.shield, 'blow'))];
  },
  counter: {
    label: (wording, { value }) => wording.say('card.shield', { amount: value }),
    worth: 1,
    absorb(battle, seat, { value }, damage) {
      const amount = Math.min(value, damage);
      const left = value - amount;
      setCounter(battle.state.fighters[seat], 'shield', left);
      const key = left ? 'shield-takes' : 'shield-breaks';
      if (amount)
        battle.emit?.({ type: 'note', key, actor: seat, target: seat, values: { amount, left }, isAnswer: true });
      return damage - amount;
    },
  },
};

export default registerEffect(shield);

export const packing: Packing = { pastedIn: ['battles'], signs: /\bshield\b/ };
