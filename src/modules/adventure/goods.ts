/** Items and gear: what a bag can hold. */
import { parseIds } from '../../character/lists';
import { nameFromId } from '../../character/wording';
import { getOwn } from '../../kernel/json';
import { oncePerFight } from '../../kernel/memo';
import type { Mistake } from '../../kernel/mistake';
import type { Options } from '../../kernel/options';
import { unknownName } from '../../kernel/unknown-name';
import type { App } from '../../play/app';
import { definitionsOf } from '../../play/definitions';
import { onceWhileReading } from '../../play/reading';
import { ITEM_OPTIONS } from './options';

export interface Good {
  id: string;
  kind: 'item' | 'gear';
  name: string;
  about?: string;
  /** Without one it cannot be bought or sold. */
  price?: number;
  icon?: string;
  most: number;
  /** Gear with no `slot` has one to itself. */
  slots: string[];
  /** The classes and fighters who may wear it; anyone, if there are none. */
  wearers: string[];
  options: Options;
}

/** A definition over those of its kind that it is like. A `like` of another kind is left for the rules to follow. */
export function withLikes(table: Record<string, Options>, id: string): Options {
  const seen = new Set([id]);
  let options = table[id];
  while (getOwn(table, String(options.like)) && !seen.has(String(options.like))) {
    const { like, ...own } = options;
    seen.add(String(like));
    options = { ...table[String(like)], ...own };
  }
  return options;
}

/** An item that does nothing is a key, a token or something to sell. */
export const doesSomething = (item: Options): boolean =>
  Object.keys(item).some((keyword) => !(keyword in ITEM_OPTIONS) && !/^(name|about|group|kind)$/.test(keyword));

/** Listing thousands of ids is slow, and this is asked for each fighter. */
const hasAny = oncePerFight((table: object) => Object.keys(table).length > 0);

export const hasItems = (app: App): boolean => hasAny(definitionsOf(app, 'item'));

export const isGood = (app: App, id: string): boolean =>
  Boolean(getOwn(definitionsOf(app, 'item'), id) ?? getOwn(definitionsOf(app, 'gear'), id));

export const findGood = (app: App, id: string): Good | undefined =>
  onceWhileReading(app, `good ${id}`, () => readGood(app, id));

function readGood(app: App, id: string): Good | undefined {
  const kind = getOwn(definitionsOf(app, 'item'), id) ? 'item' : 'gear';
  const table = definitionsOf(app, kind);
  if (!getOwn(table, id)) return undefined;
  const options = withLikes(table, id);
  const { name, about, price, icon, most, slot = id } = options;
  return {
    id,
    kind,
    name: String(name ?? nameFromId(id)),
    about: about?.toString(),
    price: price === undefined ? undefined : Number(price),
    icon: icon?.toString(),
    most: Number(most ?? Infinity),
    slots: kind === 'gear' ? parseIds(slot) : [],
    wearers: parseIds(options.for),
    options,
  };
}

export const unknownGood = (app: App, id: string): Mistake =>
  unknownName(
    'item or gear',
    id,
    Object.keys({ ...definitionsOf(app, 'item'), ...definitionsOf(app, 'gear') }),
    `To define one, put <<item "${id}">> in StoryInit.`,
  );

export function goodOf(app: App, id: string): Good {
  const good = findGood(app, id);
  if (!good) throw unknownGood(app, id);
  return good;
}
