/** The lists that `drops` and `<<loot>>` take: "$gold 2d6, potion 2, fang 25%, arrow 1d4 50%, xp 50". */
import { within } from '../../character/compiler';
import { parsePairs } from '../../character/lists';
import { isVariable } from '../../formula/story-expression';
import type { Dice } from '../../kernel/dice';
import { Mistake, quote } from '../../kernel/mistake';
import type { OptionValue } from '../../kernel/options';
import type { App } from '../../play/app';
import { compileStoryNumber, evaluateNumber } from '../../play/story-formula';
import { findGood, hasItems, unknownGood } from './goods';
import type { Counts } from './saved';

export interface Drop {
  /** A story variable, an item or gear, or one of the words `money` and `xp`. */
  name: string;
  amount: string;
  /** In 100. */
  chance?: number;
}

/** Fine enough for a chance such as 0.25%. */
const CHANCE_SIDES = 10_000;

const isKnown = (app: App, name: string): boolean =>
  isVariable(name) || name === 'xp' || name === 'money' || Boolean(findGood(app, name));

function readDrops(list: OptionValue | undefined): Drop[] {
  // Foes are counted as "2 rat", so goods may be too.
  const named = String(list ?? '').replace(/(^|,)\s*(\d[\dd+-]*)\s+([\p{L}$_][^\s,]*)/giu, '$1$3 $2');
  return parsePairs(named, 'potion 2, $gold 2d6, fang 25%', '1').map(([name, rest]) => {
    const [, amount = '1', chance] = /^(?:(.*\S)\s+)??(\d*\.?\d+)\s*%$/s.exec(rest) ?? [];
    if (chance === undefined) return { name, amount: rest };
    if (Number(chance) > 100) throw new Mistake(`${quote(`${name} ${rest}`)} has a chance over 100%. Lower it.`);
    return { name, amount, chance: Number(chance) };
  });
}

export function parseDrops(app: App, list: OptionValue | undefined): Drop[] {
  const drops = readDrops(list);
  const stray = drops.find(({ name }) => !isKnown(app, name));
  if (!stray) return drops;
  const mistake = unknownGood(app, stray.name);
  mistake.message += ` A story variable is written "$${stray.name.replace('$', '')}".`;
  throw mistake;
}

/** The rules of battles pay plain amounts of story variables themselves, and refuse what nothing here knows. */
export function splitDrops(app: App, list: OptionValue | undefined): { plain: string; others: Drop[] } {
  const drops = within('drops', () => (hasItems(app) ? parseDrops(app, list) : readDrops(list)));
  const others = drops.filter(({ name, chance }) => isKnown(app, name) && (chance !== undefined || !isVariable(name)));
  // A wrong amount shows as the fight starts, and not once it is won.
  for (const { amount } of others) within('drops', () => compileStoryNumber(amount, { names: { level: 1 } }));
  const plain = drops.filter((drop) => !others.includes(drop)).map(({ name, amount }) => `${name} ${amount}`);
  return { plain: others.length ? plain.join(', ') : String(list ?? ''), others };
}

/** Adds what they come to, by name, to `totals`. Only an amount that is typed with a minus can take something away. */
export function rollDrops(app: App, drops: Drop[], level: number, dice: Dice, totals: Counts = {}): Counts {
  for (const { name, amount, chance = 100 } of drops) {
    const rolled = within(name, () => evaluateNumber(app, amount, { names: { level }, dice }));
    if (dice.roll(1, CHANCE_SIDES) * 100 <= chance * CHANCE_SIDES)
      totals[name] = (totals[name] ?? 0) + (/^[-−]/.test(amount) ? rolled : Math.max(0, rolled));
  }
  return totals;
}
