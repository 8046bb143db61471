/** Buying and selling. */
import { parseIds, parsePairs } from '../../character/lists';
import { getOwn } from '../../kernel/json';
import { Mistake, quote } from '../../kernel/mistake';
import { text, type Options } from '../../kernel/options';
import type { App } from '../../play/app';
import type { Call, MacroTable } from '../../play/call';
import { readSaved, writeSaved } from '../../play/saving/saved';
import { checksum } from '../../play/saving/seal';
import { refuse, refuseIfShort, type Act } from './act';
import { addToBag, countOf, moneyOf, roomFor, setMoney } from './bag';
import { goodOf, type Good } from './goods';
import { moneyText } from './naming';
import { MOST, RATE_OPTIONS } from './options';

export const SHOP_TABLE: MacroTable = {
  ids: [0, 0],
  first: 'wares',
  options: { wares: { type: 'list', max: MOST.wares }, name: text(), ...RATE_OPTIONS },
};

export interface Shop {
  /** Under this, the save remembers its stock. */
  key: string;
  /** By id, how many it starts with, which may be Infinity. A script's has every good. */
  wares?: Map<string, number>;
  markup: number;
  sells: number;
}

export interface Ware {
  good: Good;
  price: number;
  /** For one that is limited. */
  left?: number;
}

/** "elixir 2, potion sword". */
function parseWares(list: Options[string] | undefined): Map<string, number> {
  const parted = String(list ?? '').replace(/(\S)\s+(?!\d+\s*(,|$|\s))(?=\S)/g, '$1,');
  const wares = parsePairs(parted, 'elixir 2, potion', 'Infinity').map(([id, stock]): [string, number] => {
    if (!/^(\d+|Infinity)$/.test(stock))
      throw new Mistake(`${quote(`${id} ${stock}`)} needs a whole number as its stock, as in "elixir 2, potion".`);
    return [parseIds(id)[0], Number(stock)];
  });
  return new Map(wares);
}

export const ratesOf = ({ markup = 100, sells = 50 }: Options): Shop => ({
  key: '',
  markup: Number(markup),
  sells: Number(sells),
});

/** A shop is known by its name; or by its passage; or, if a widget or a dialog brings it to any passage, by its wares. */
export function shopOf(app: App, { options }: Pick<Call, 'options'>): Shop {
  const wares = parseWares(options.wares);
  for (const id of wares.keys())
    if (goodOf(app, id).price === undefined)
      throw new Mistake(`"${id}" has no price, so it cannot be sold. Give it one.`);
  const here = app.host.passageName();
  const isLimited = [...wares.values()].some(Number.isFinite);
  const isWrittenHere =
    isLimited && app.host.passages().some(({ name, text }) => name === here && /<<(haymaker-)?shop\s/.test(text));
  const key = options.name ?? (isWrittenHere ? here : checksum([...wares.keys()]));
  return { ...ratesOf(options), key: String(key), wares };
}

const soldBy = (app: App, { key }: Shop): Record<string, number> => getOwn(readSaved(app).sold ?? {}, key) ?? {};

function wareOf(app: App, shop: Shop, good: Good): Ware {
  const stock = shop.wares?.get(good.id) ?? Infinity;
  return {
    good,
    price: Math.ceil(((good.price ?? 0) * shop.markup) / 100),
    left: stock < Infinity ? Math.max(0, stock - (getOwn(soldBy(app, shop), good.id) ?? 0)) : undefined,
  };
}

export const waresOf = (app: App, shop: Shop): Ware[] =>
  [...(shop.wares?.keys() ?? [])].map((id) => wareOf(app, shop, goodOf(app, id)));

/** What it pays for one, if it buys that at all. Never more than it asks, or than the reader has paid anywhere. */
export function offerFor(app: App, shop: Shop, good: Good): number | undefined {
  if (good.price === undefined || !shop.sells) return undefined;
  const paid = getOwn(readSaved(app).bargains ?? {}, good.id) ?? Infinity;
  return Math.min(Math.floor((good.price * shop.sells) / 100), wareOf(app, shop, good).price, paid);
}

/** `count` is 1 for a purchase, and -1 for a sale, which puts a limited ware back in stock. */
function trade(app: App, shop: Shop, { good: { id, name }, left }: Ware, price: number, count: 1 | -1): Act {
  const act = count > 0 ? 'buy' : 'sell';
  return {
    detail: { act, id, price },
    run() {
      const { sold, bargains = {} } = readSaved(app);
      setMoney(app, moneyOf(app) - count * price);
      addToBag(app, id, count);
      const gone = Math.max(0, (getOwn(soldBy(app, shop), id) ?? 0) + count);
      if (left !== undefined) writeSaved(app, { sold: { ...sold, [shop.key]: { ...soldBy(app, shop), [id]: gone } } });
      if (count > 0 && shop.markup < 100)
        writeSaved(app, { bargains: { ...bargains, [id]: Math.min(price, getOwn(bargains, id) ?? price) } });
      return app.say(`adventure.did.${act}`, { name, money: moneyText(app, price) });
    },
  };
}

export function buyAct(app: App, shop: Shop, id: string): Act {
  const ware = wareOf(app, shop, goodOf(app, id));
  const { good, price, left } = ware;
  if (good.price === undefined || shop.wares?.has(id) === false) return refuse(app, 'not-sold');
  if (left === 0) return refuse(app, 'sold-out');
  if (!roomFor(app, good)) return refuse(app, 'full', { name: good.name });
  return refuseIfShort(app, price) ?? trade(app, shop, ware, price, 1);
}

export function sellAct(app: App, shop: Shop, id: string): Act {
  const good = goodOf(app, id);
  const offer = offerFor(app, shop, good);
  if (offer === undefined) return refuse(app, 'not-bought');
  return countOf(app, id) ? trade(app, shop, wareOf(app, shop, good), offer, -1) : refuse(app, 'none');
}
