/** The bag and the money. Where the author names a variable for one, that variable is the truth. */
import { getOwn, isRecord } from '../../kernel/json';
import { LIMITS } from '../../kernel/limits';
import { Mistake, quote } from '../../kernel/mistake';
import type { App } from '../../play/app';
import { readSaved, writeSaved } from '../../play/saving/saved';
import { setStoryVariable } from '../../play/story-values';
import { findGood, type Good } from './goods';
import { partyOptions, saveParty } from './party';

/** The names by which the rules know the party's own. */
const OWN = { bag: '$haymaker.bag', money: '$haymaker.money' };

export const variableFor = (app: App, what: keyof typeof OWN): string => String(partyOptions(app)[what] ?? OWN[what]);

export const slotIn = (bag: string, id: string): string =>
  /^[a-z_]\w*$/.test(id) ? `${bag}.${id}` : `${bag}['${id}']`;

/** A save from before the story named a variable has the party's own in its place. */
function bagOf(app: App): Record<string, unknown> {
  const variable = variableFor(app, 'bag');
  const bag = (variable === OWN.bag ? undefined : app.host.variable(variable)) ?? readSaved(app).bag ?? {};
  // An object of some class would lose our counts when SugarCube copies it.
  if (!isRecord(bag) || Object.getPrototypeOf(Object.getPrototypeOf(bag) ?? bag)) {
    const fix =
      isRecord(bag) && isRecord(bag.data) ? `For an inventory, write bag "${variable}.data"` : `It is ${quote(bag)}`;
    throw new Mistake(`The bag ${variable} must be an object of counts, such as { potion: 2 }. ${fix}.`);
  }
  return bag;
}

/** Ids ignore case, and an author's keys may have it. */
const keyIn = (bag: Record<string, unknown>, id: string): string =>
  getOwn(bag, id) === undefined ? (Object.keys(bag).find((key) => key.toLowerCase() === id) ?? id) : id;

/** "2" is 2. Whatever is below 1, or is no number, is none. */
const asCount = (held: unknown): number => Math.min(LIMITS.figure, Math.max(0, Math.floor(Number(held)) || 0));

export function countOf(app: App, id: string): number {
  const bag = bagOf(app);
  return asCount(getOwn(bag, keyIn(bag, id)));
}

export function setCount(app: App, id: string, count: number): void {
  const variable = variableFor(app, 'bag');
  if (variable === OWN.bag) return writeSaved(app, { bag: { ...readSaved(app).bag, [id]: asCount(count) } });
  makeVariables(app);
  // In place, since the author may hold the object.
  const bag = bagOf(app);
  bag[keyIn(bag, id)] = asCount(count);
}

export const addToBag = (app: App, id: string, amount: number): void => setCount(app, id, countOf(app, id) + amount);

export const roomFor = (app: App, { id, most }: Good): number => Math.max(0, most - countOf(app, id));

/** The ids of which the bag holds at least one. A reload may put its keys in another order, so these are sorted. */
export function heldIds(app: App): string[] {
  const held = Object.entries(bagOf(app)).filter(([, count]) => asCount(count));
  return [...new Set(held.map(([key]) => key.toLowerCase()))].sort();
}

/** What this edition of the story does not define is kept, and left out here. */
export const contentsOf = (app: App): { good: Good; count: number }[] =>
  heldIds(app).flatMap((id) => {
    const good = findGood(app, id);
    return good ? { good, count: countOf(app, id) } : [];
  });

export function moneyOf(app: App): number {
  const variable = variableFor(app, 'money');
  const held = (variable === OWN.money ? undefined : app.host.variable(variable)) ?? partyOptions(app).purse ?? 0;
  if (typeof held === 'object' || !Number.isFinite(Number(held)))
    throw new Mistake(`The money ${variable} must hold a number, not ${quote(held)}. Look at where it is set.`);
  return Number(held);
}

export function setMoney(app: App, amount: number): void {
  const variable = variableFor(app, 'money');
  if (variable === OWN.money) saveParty(app, { purse: amount });
  else setStoryVariable(app, variable, amount);
}

/** Makes whichever of the author's two variables is unset. */
export function makeVariables(app: App): void {
  const { bag, money } = partyOptions(app);
  if (bag && app.host.variable(String(bag)) === undefined) setStoryVariable(app, String(bag), { ...bagOf(app) });
  if (money && app.host.variable(String(money)) === undefined) setStoryVariable(app, String(money), moneyOf(app));
}
