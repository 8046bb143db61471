/** The options of the macros that an adventure is written with. */
import { LIMITS } from '../../kernel/limits';
import { flag, integer, text, type OptionSpec, type OptionTable } from '../../kernel/options';

/** docs/reference/limits.md lists these. */
export const MOST = { level: 999, wares: 100_000 } as const;

const list: OptionSpec = { type: 'list' };
const ids: OptionSpec = { type: 'ids' };
const id: OptionSpec = { type: 'id' };
const variable: OptionSpec = { type: 'variable' };
const about = text(LIMITS.text);

export const PRICE = integer(0, LIMITS.figure);

export const PARTY_OPTIONS: OptionTable = {
  bag: variable,
  money: variable,
  levels: list,
  'max-level': integer(1, MOST.level),
  add: ids,
  remove: ids,
  active: integer(1, LIMITS.side),
  afresh: flag(),
};

export const ITEM_OPTIONS: OptionTable = {
  price: PRICE,
  icon: { type: 'image', mayBeBlank: true },
  most: integer(1, LIMITS.figure),
};

export const GEAR_OPTIONS: OptionTable = { ...ITEM_OPTIONS, slot: ids, for: ids };

/** A class gives these to its fighters. */
const GROWTH_OPTIONS: OptionTable = {
  grows: list,
  learns: list,
  points: list,
  wears: ids,
  worth: integer(0, LIMITS.figure),
};

export const CLASS_OPTIONS: OptionTable = { name: text(), about, like: id, ...GROWTH_OPTIONS };

export const FIGHTER_OPTIONS: OptionTable = { class: id, level: integer(1, MOST.level), about, ...GROWTH_OPTIONS };

export const ENCOUNTER_OPTIONS: OptionTable = {
  in: ids,
  foes: list,
  weight: integer(0, LIMITS.stat),
  when: { type: 'condition' },
  once: flag(),
  interrupts: ids,
  backdrop: { type: 'image', mayBeBlank: true },
};

/** What a shop asks and pays, in hundredths of an item's price. */
export const RATE_OPTIONS: OptionTable = { markup: integer(10, 1000), sells: integer(0, 100) };
