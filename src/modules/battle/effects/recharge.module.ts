import { happens } from '../../../character/scope';
import { integer } from '../../../kernel/options';
import type { Packing } from '../../../play/module';
import type { Effect } from '../rulebook';
import { counterOf, setCounter, type EffectType } from './effect-type';
import { registerEffect } from './registry';

/** While the maneuver is spent, a counter under its id holds the chance. */
const recharging = (percent: number, maneuver: string): Effect => ({
  does: {
    obstacle: (_, user) => (counterOf(user, 'recharge', maneuver) ? 'recharging' : undefined),
    onUse: ({ state }, user) => setCounter(state.fighters[user], 'recharge', percent, maneuver),
  },
  hint: (wording) => [wording.say('hint.recharge', { percent })],
  rules: (wording) => [wording.say('about.recharge', { percent })],
  isOnUser: true,
  rulesAfter: 'harm',
  worth: { isOfUse: () => false, canWin: false, turnsBetweenUses: 100 / percent - 1 },
});

const recharge: EffectType = {
  keyword: 'recharge',
  options: { recharge: integer(1, 100) },
  aimsAt: null,
  affect: 'no',
  words: {
    'hint.recharge': 'recharges {percent}% of turns',
    'about.recharge': "once used, it is ready again {percent} times in 100 as each of its user's turns begins",
    'why.recharging': 'Recharging',
    'card.recharge': '{maneuver} recharging',
    'summary.recharged': '{deed} {are/is} ready again.',
    'row.recharge': 'recharge',
  },
  names: () => ({}),
  compile: (options, _, maneuver = '') => [recharging(Number(options.recharge), maneuver)],
  counter: {
    label: (wording, { name }) => wording.say('card.recharge', { maneuver: wording.maneuver(name) }),
    worth: 0,
    onTurnStart(battle, seat, { name, value }) {
      if (!happens(battle, 'recharge', seat, value)) return;
      setCounter(battle.state.fighters[seat], 'recharge', 0, name);
      battle.emit?.({ type: 'note', key: 'recharged', actor: seat, target: seat, maneuver: name });
    },
  },
};

export default registerEffect(recharge);

export const packing: Packing = { pastedIn: ['battles'], signs: /\brecharge\b/ };
