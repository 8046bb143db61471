/** The acts of each screen as a list, for a playtest. */
import { HEALTH } from '../../../character/character';
import { register, type App } from '../../../play/app';
import type { Call } from '../../../play/call';
import type { Packing } from '../../../play/module';
import { whileReading } from '../../../play/reading';
import type { Offer, UnseenAdventure } from '../../../play/unseen';
import { perform, type Act } from '../act';
import { contentsOf, moneyOf } from '../bag';
import { campOf } from '../camp';
import { careerOf } from '../career';
import { doesSomething, goodOf } from '../goods';
import { maximumsIn } from '../maximums';
import { memberOf } from '../member';
import { partyOf } from '../party';
import { spendAct } from '../points';
import { moveAct } from '../roster';
import { restOf } from '../screens/rest-button';
import { buyAct, sellAct, shopOf } from '../trade';
import { castAct, isUsableBetweenFights, useAct } from '../use';
import { comparison, displacedBy, takeOffAct, wearAct } from '../wear';

type Listed = ReturnType<UnseenAdventure['offers']>[number];

function listed(app: App, named: Omit<Offer, 'run'>, make: () => Act, run = () => perform(app, make)): Listed {
  return {
    ...named,
    make() {
      const act = whileReading(app, make);
      return 'refusal' in act ? undefined : { ...named, ...act.detail, run };
    },
  };
}

function inShop(app: App, call: Call): Listed[] {
  const shop = shopOf(app, call);
  return [
    ...[...(shop.wares?.keys() ?? [])].map((id) => listed(app, { act: 'buy', id }, () => buyAct(app, shop, id))),
    ...contentsOf(app).map(({ good: { id } }) => listed(app, { act: 'sell', id }, () => sellAct(app, shop, id))),
  ];
}

function onSheet(app: App): Listed[] {
  const { members } = partyOf(app);
  return members.flatMap((member) => {
    const { points, wears, maneuvers } = memberOf(app, member);
    const own = (act: Offer['act'], id: string, make: (app: App, member: string, id: string) => Act): Listed =>
      listed(app, { act, id, member }, () => make(app, member, id));
    const spells = maneuvers.flatMap(({ id, mends }) =>
      (mends === 'self' ? [member] : mends ? members : []).map((on) =>
        listed(app, { act: 'use', id, member: on, user: member }, () => castAct(app, member, id, on)),
      ),
    );
    return [
      ...(points.left ? points.stats.map(({ id }) => own('spend', id, spendAct)) : []),
      ...[...new Set(Object.values(wears))].map((id) => own('take-off', id, takeOffAct)),
      ...contentsOf(app).map(({ good: { kind, id } }) =>
        kind === 'gear' ? own('wear', id, wearAct) : own('use', id, () => useAct(app, id, member)),
      ),
      ...spells,
      listed(app, { act: 'move', member }, () => moveAct(app, member, -1)),
    ];
  });
}

function atRest(app: App, call: Call): Listed[] {
  const { make, run } = restOf(app, call);
  return [listed(app, { act: 'rest' }, make, run && (() => void run()))];
}

const SCREENS: Record<string, ((app: App, call: Call) => Listed[]) | undefined> = {
  shop: inShop,
  party: onSheet,
  rest: atRest,
};

const unseenAdventure = (app: App): UnseenAdventure => ({
  party: () =>
    whileReading(app, () => {
      const careers = partyOf(app).members.map((id) => careerOf(app, id));
      if (!careers.length) return undefined;
      const camp = campOf(app, careers);
      return {
        members: careers.map(({ id, level, worn }, seat) => ({
          id,
          level,
          health: camp.battle.state.fighters[seat].pools[HEALTH],
          maxHealth: maximumsIn(camp, seat)[HEALTH],
          wears: worn.map((piece) => piece.id),
        })),
        bag: Object.fromEntries(contentsOf(app).map(({ good, count }) => [good.id, count])),
        money: moneyOf(app),
      };
    }),
  offers: (screen, call) => whileReading(app, () => SCREENS[screen]?.(app, call) ?? []),
  good(id) {
    const good = goodOf(app, id);
    const { kind, price, options } = good;
    const use = isUsableBetweenFights(good) ? 'mends' : doesSomething(options) ? 'fights' : 'none';
    return { kind, price, use, hasPowers: ['grants', 'resists', 'immune'].some((keyword) => keyword in options) };
  },
  tryOn: (member, id) =>
    whileReading(app, () => {
      const changes = comparison(app, member, id);
      return changes && { changes, removed: displacedBy(careerOf(app, member), goodOf(app, id)).map((old) => old.id) };
    }),
});

export default register({ unseenAdventure });

export const packing: Packing = { pastedIn: [], isForWriters: true };
