/** An adventure's members of `setup.haymaker`. */
import { readId, readOptions } from '../../kernel/options';
import { readGiven } from '../../play/api';
import type { Adventure, Given } from '../../play/api-types';
import type { App } from '../../play/app';
import { perform, type Act } from './act';
import { contentsOf, moneyOf } from './bag';
import { giveLoot } from './loot';
import { memberOf } from './member';
import { PRICE, RATE_OPTIONS } from './options';
import { partyOf } from './party';
import { spendAct } from './points';
import { restAct } from './rest';
import { changeParty } from './roster';
import { buyAct, ratesOf, sellAct, type Shop } from './trade';
import { castAct, useAct } from './use';
import { takeOffAct, wearAct } from './wear';

export function adventureApi(app: App): Omit<Adventure, 'item' | 'class' | 'encounter'> {
  const done = (make: () => Act): boolean => perform(app, make) !== undefined;
  const shop = (rates: Given = {}): Shop => ratesOf(readOptions(RATE_OPTIONS, rates));
  return {
    party(ids = [], options) {
      if (ids.length || options) changeParty(app, [ids].flat().map(readId), readGiven(app, 'party', options ?? {}));
      return partyOf(app).members;
    },
    member(id) {
      const { level, xp, next, health, maxHealth, stats, wears, statuses, ...more } = memberOf(app, readId(id));
      const maneuvers = more.maneuvers.map((maneuver) => maneuver.id);
      return { level, xp, next, health, maxHealth, stats, wears, maneuvers, statuses, points: more.points.left };
    },
    bag: () => Object.fromEntries(contentsOf(app).map(({ good, count }) => [good.id, count])),
    money: () => moneyOf(app),
    buy: (id, rates) => done(() => buyAct(app, shop(rates), readId(id))),
    sell: (id, rates) => done(() => sellAct(app, shop(rates), readId(id))),
    wear: (member, id) => done(() => wearAct(app, readId(member), readId(id))),
    takeOff: (member, id) => done(() => takeOffAct(app, readId(member), readId(id))),
    use: (id, member, user) =>
      done(() =>
        user ? castAct(app, readId(user), readId(id), readId(member)) : useAct(app, readId(id), readId(member)),
      ),
    spend: (member, stat) => done(() => spendAct(app, readId(member), readId(stat))),
    rest: (price = 0) => done(() => restAct(app, Number(readOptions({ price: PRICE }, { price }).price))),
    loot: (gives) => (giveLoot(app, readGiven(app, 'loot', { gives }))() ?? []).map(({ text }) => text),
  };
}
