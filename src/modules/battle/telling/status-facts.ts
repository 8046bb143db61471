import type { Formula, Status } from '../../../character/rules';
import type { Phrase } from '../../../character/wording';
import type { BattleWording } from './battle-wording';

/** What a status does to its bearer, for Rules and for a button that gives it. `phrase` puts a formula into words. */
export function statusFacts(wording: BattleWording, status: Status, phrase: (formula: Formula) => string): Phrase[] {
  const { damage, type, heal, skip } = status;
  const eachTurn = (key: string, formula?: Formula): Phrase =>
    formula &&
    wording.say('about.each-turn', {
      effect: wording.say(key, { formula: phrase(formula), type: type ? wording.type(type) : '' }),
    });
  return [
    eachTurn(type ? 'about.typed' : 'about.damage', damage),
    eachTurn('about.heal', heal),
    skip && wording.say(skip.fixed === 100 ? 'about.skip' : 'about.may-skip', { formula: phrase(skip) }),
    ...status.boosts.map(
      ({ stat, amount }) =>
        (Number(amount.fixed) > 0 && wording.edge(stat)) ||
        wording.say('about.boost', { stat: wording.statAt(stat), formula: phrase(amount).replace(/^(?!−)/, '+') }),
    ),
    ...(['resists', 'weak', 'immune'] as const).map(
      (way) =>
        status[way].length &&
        wording.say(`about.${way}`, {
          types: wording.list(
            status[way].map((id) => (way === 'immune' && wording.isStatus(id) ? wording.status(id) : wording.type(id))),
          ),
        }),
    ),
    status.covers && wording.say('about.covers'),
  ];
}
