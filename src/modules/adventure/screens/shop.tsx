import { h, type ComponentChildren, type VNode } from 'preact';
import type { App } from '../../../play/app';
import type { Call } from '../../../play/call';
import type { MacroPlace } from '../../../play/outlet';
import { whileReading } from '../../../play/reading';
import { countOf, moneyOf } from '../bag';
import type { Good } from '../goods';
import { memberOf, type MemberSheet } from '../member';
import { moneyText } from '../naming';
import { partyOf } from '../party';
import { buyAct, offerFor, sellAct, shopOf, waresOf, type Shop, type Ware } from '../trade';
import { actButton, refusalOf } from './act-button';
import { comparisonView, contentsByName, goodRow, slotText } from './good-row';
import { pickMembers } from './member-picker';
import { pagedList } from './paged-list';
import { showScreen, type Content, type Screen } from './screen';

const isWearing = ({ wears }: MemberSheet, { id }: Good): boolean => Object.values(wears).includes(id);

function comparisonRow(screen: Screen, member: MemberSheet, piece: Good): VNode {
  const { say } = screen;
  return (
    <li key={member.id}>
      {say('member', { name: member.person.name })}
      {isWearing(member, piece) ? say('wearing') : (comparisonView(screen, member.id, piece) ?? say('unfit'))}
    </li>
  );
}

function forSale(screen: Screen, shop: Shop, wares: Ware[]): ComponentChildren {
  const { app, say } = screen;
  const hasGear = wares.some(({ good }) => good.kind === 'gear');
  const members = hasGear ? partyOf(app).members.map((id) => memberOf(app, id)) : [];
  const { picked, picker } = pickMembers(screen, members);

  function row({ good, price, left }: Ware, id: string): VNode {
    const make = (): ReturnType<typeof buyAct> => buyAct(app, shop, good.id);
    const act = make();
    const owned = countOf(app, good.id) + members.filter((member) => isWearing(member, good)).length;
    return goodRow(screen, good, {
      id,
      facts: [
        moneyText(app, price),
        slotText(screen, good),
        say('owned', { count: owned }),
        !!left && say('left', { count: left }),
      ],
      why: refusalOf(act),
      beside: actButton(screen, { verb: 'buy', name: good.name, describedBy: id, make, act }),
      under: good.kind === 'gear' && picked.length > 0 && (
        <ul class="hm-compare">{picked.map((member) => comparisonRow(screen, member, good))}</ul>
      ),
    });
  }

  const title = say('for-sale');
  return (
    <div key="wares">
      <h3>{title}</h3>
      {picker}
      {pagedList(screen, { key: 'wares', title, items: wares, nameOf: ({ good }) => good.name, row, empty: '' })}
    </div>
  );
}

function toSell(screen: Screen, shop: Shop): ComponentChildren {
  const { app, say } = screen;
  const items = contentsByName(app).flatMap((held) => {
    const offer = offerFor(app, shop, held.good);
    return offer === undefined ? [] : { ...held, offer };
  });
  const title = say('to-sell');
  return (
    <div key="bag">
      <h3>{title}</h3>
      {pagedList(screen, {
        key: 'bag',
        title,
        items,
        nameOf: ({ good }) => good.name,
        row: ({ good, count, offer }, id) =>
          goodRow(screen, good, {
            id,
            isBrief: true,
            facts: [moneyText(app, offer), say('held', { count })],
            beside: actButton(screen, {
              verb: 'sell',
              name: good.name,
              describedBy: id,
              make: () => sellAct(app, shop, good.id),
            }),
          }),
        empty: say('nothing-to-sell'),
      })}
    </div>
  );
}

export function showShop(app: App, call: Call, place: MacroPlace): void {
  const shop = whileReading(app, () => shopOf(app, call));
  showScreen(app, place, 'shop', call, (screen): Content => {
    const wares = waresOf(app, shop);
    return {
      money: moneyText(app, moneyOf(app)),
      title: String(call.options.name ?? screen.say('shop')),
      body: [wares.length > 0 && forSale(screen, shop, wares), shop.sells > 0 && toSell(screen, shop)],
    };
  });
}
