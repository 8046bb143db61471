/** What an adventure adds to each ruleset of battles: its options, its checks on a definition, and its tags. */
import type { Defined } from '../../kernel/fighter';
import { getOwn } from '../../kernel/json';
import { Mistake } from '../../kernel/mistake';
import { omit, type Options, type OptionTable } from '../../kernel/options';
import type { Ruleset } from '../../kernel/ruleset';
import type { ListedRuleset } from '../../play/catalog';
import { STOCK_MANEUVERS } from '../battle/definitions/stock';
import { doesSomething } from './goods';
import { growthOf } from './growth';
import { CLASS_OPTIONS, GEAR_OPTIONS, ITEM_OPTIONS } from './options';

/** By kind, the one whose options it takes, and those that it adds. */
const TABLES: Record<string, [string, OptionTable]> = {
  item: ['maneuver', ITEM_OPTIONS],
  gear: ['gear', GEAR_OPTIONS],
  class: ['fighter', CLASS_OPTIONS],
};

/** An item is one of a battle's maneuvers, and shares the bag with gear. */
const RIVALS: Record<string, string[]> = { item: ['maneuver', 'gear'], maneuver: ['item'], gear: ['item'] };

function checkId(kind: string, id: string, defined: Defined): void {
  const isStock = kind === 'item' && getOwn(STOCK_MANEUVERS, id);
  const rival = isStock ? 'maneuver' : getOwn(RIVALS, kind)?.find((other) => getOwn(defined(other), id));
  if (rival)
    throw new Mistake(`"${id}" is already the id of ${rival === 'item' ? 'an' : 'a'} ${rival}. Give this another.`);
}

export function extendRuleset(ruleset: ListedRuleset): Partial<Ruleset> | undefined {
  if (!ruleset.engine) return undefined;
  return {
    fightOptions: { ...ruleset.fightOptions, meets: { type: 'id' } },
    definitionOptions(kind, defined) {
      const [base, added] = getOwn(TABLES, kind) ?? [kind];
      const table = ruleset.definitionOptions?.(base, defined);
      return added ? { ...added, ...table } : table;
    },
    checkDefinition(kind, id, changes, defined) {
      checkId(kind, id, defined);
      if (kind === 'class') growthOf(changes, {});
      if (kind !== 'item') return ruleset.checkDefinition?.(kind, id, changes, defined);
      const whole: Options = { ...getOwn(defined(kind), id), ...changes };
      const effects = omit(whole, (keyword) => keyword in ITEM_OPTIONS);
      if (doesSomething(effects)) ruleset.checkDefinition?.('maneuver', id, effects, defined);
    },
    tags(maneuvers, defined = () => ({})) {
      const { moment, ...table } = ruleset.tags({ ...defined('item'), ...maneuvers }, defined);
      const classTypes = Object.values(defined('class')).flatMap(({ type }) => (type ? String(type) : []));
      return {
        ...table,
        moment: [...moment, 'levels'],
        type: [...table.type, ...classTypes],
        encounter: Object.keys(defined('encounter')),
      };
    },
  };
}
