import { getOwn } from './json';
import { LIMITS } from './limits';
import { factsOf, messageOf, Mistake, quote } from './mistake';
import { parseRoll } from './notation';
import { pronounForms } from './pronouns';
import { nearest, unknownOption } from './unknown-name';

/** What the pack itself writes to an option, in place of text that would have to be parsed again. */
type OptionData = Record<string, number> | Record<string, string | number>[];

export type OptionValue = number | string | boolean | string[] | OptionData;
export type Options = Record<string, OptionValue>;

export interface OptionSpec {
  type:
    | 'integer'
    | 'number'
    | 'boolean'
    | 'text'
    | 'choice'
    | 'id'
    | 'ids'
    | 'dice'
    | 'pronouns'
    | 'passage'
    | 'image'
    | 'variable'
    | 'condition'
    | 'formula'
    | 'list';
  default?: OptionValue;
  min?: number;
  /** The highest number, or the most characters of a text or ids in a list. */
  max?: number;
  /** The values of a `choice`, or the only ids that `ids` takes. */
  values?: readonly string[];
  /** Another integer option that this one is added to, as `add-posts` is to `posts`. */
  addsTo?: string;
  /** Empty text counts as not given, since it may come from a box that the reader left empty. */
  mayBeBlank?: boolean;
  /** Another ruleset's keyword for the same thing, which these rules do not read. */
  mistakenFor?: string;
  /** The data that the pack writes to this option, and the text that an author would type for it. */
  data?: { is(value: unknown): value is OptionData; print(value: OptionData): string };
  /** Every fight has it, but for one under an author's ruleset that has an option of the same name. */
  yields?: boolean;
  /** A fight keeps no copy of it, so a change shows at once. */
  isLive?: boolean;
  /** How other rulesets read the same keyword: see `joinTables`. */
  or?: readonly OptionSpec[];
}

export type OptionTable = Readonly<Record<string, OptionSpec>>;

export const integer = (min: number, max: number, fallback?: number): OptionSpec => ({
  type: 'integer',
  min,
  max,
  default: fallback,
});
export const PASSAGE: OptionSpec = { type: 'passage' };
export const flag = (fallback?: boolean): OptionSpec => ({ type: 'boolean', default: fallback });
export const text = (max: number = LIMITS.name): OptionSpec => ({ type: 'text', max });
export const choice = (values: readonly string[], fallback?: string): OptionSpec => ({
  type: 'choice',
  values,
  default: fallback,
});

/** Ids are compared without case, as they also serve as tags. */
export function readId(value: unknown): string {
  const id = typeof value === 'string' ? value.trim().toLowerCase() : '';
  // The second pattern takes a browser a millisecond to compile, and most stories never need it.
  const isWord = /^[a-z\d][\w-]{0,59}$/.test(id) || /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,59}$/u.test(id);
  if (!isWord || id in {}) {
    throw new Mistake(
      `${quote(value)} cannot be an id. Use one word of letters, digits and hyphens, such as "old-tom".`,
    );
  }
  return id;
}

function oneOf(value: string, values: readonly string[]): string {
  const wanted = value.trim().toLowerCase().replace(/['’]/g, '').replace(/ /g, '-');
  if (values.includes(wanted)) return wanted;
  throw new Mistake(`${quote(value)} is not one of ${values.join(', ')}. Did you mean "${nearest(value, values)}"?`);
}

function readValue(spec: OptionSpec, value: unknown): OptionValue {
  const needs = (what: string): never => {
    throw new Mistake(`It needs ${what}, not ${quote(value)}.`);
  };
  if (spec.data?.is(value)) return value;
  if (spec.type === 'ids' && Array.isArray(value)) return readValue(spec, value.map(readId).join(' '));
  if (spec.type === 'list' && Array.isArray(value)) return readValue(spec, value.join(', '));
  const scalar = typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
  const typed = scalar ? String(value) : needs('a number or quoted text');
  // An image may be a data URL of any length. A formula's `max` is of its value, and its parser limits its length.
  const most =
    spec.type === 'image' || spec.type === 'formula'
      ? Infinity
      : (spec.max ?? (spec.type === 'ids' ? LIMITS.maneuvers : LIMITS.text));
  switch (spec.type) {
    case 'number':
    case 'integer': {
      const isWhole = spec.type === 'integer';
      const number = typed.trim() ? Number(typed.replace('−', '-')) : NaN;
      const fits = (!isWhole || Number.isInteger(number)) && number >= (spec.min ?? 0) && number <= (spec.max ?? 0);
      return fits ? number + 0 : needs(`a ${isWhole ? 'whole ' : ''}number from ${spec.min} to ${spec.max}`);
    }
    case 'boolean':
      return /^(true|false)$/i.test(typed) ? /^t/i.test(typed) : needs('true or false');
    case 'choice':
      return oneOf(typed, spec.values ?? []);
    case 'id':
      return readId(typed);
    case 'ids': {
      const words = [
        ...new Set(
          typed
            .split(/[\s,]+/)
            .filter(Boolean)
            .map(readId),
        ),
      ];
      if (words.length < (spec.min ?? 0) || words.length > most) needs(`from ${spec.min ?? 0} to ${most} ids`);
      return words.map((word) => (spec.values ? oneOf(word, spec.values) : word));
    }
    case 'variable':
      return /^\$[A-Za-z_$][\w$]*(\.[\w$]+)*$/.test(typed) && !/^\$haymaker(\.|$)|\.__proto__/.test(typed)
        ? typed
        : needs(
            `the name of a story variable in quotes, such as "$potions"${/\s\d+$/.test(typed) ? ', with any amount in takes' : ''}`,
          );
    case 'formula':
      // What its names mean depends on the rules, so the rest is read when a fight starts.
      if (/^\s*[-−+]?[\d.]+\s*$/.test(typed)) return readValue({ ...spec, type: 'integer' }, typed);
      break;
    case 'list':
      return typed.length <= most ? typed : needs(`at most ${most} characters`);
    case 'dice':
      parseRoll(typed);
      break;
    case 'pronouns':
      pronounForms(typed);
  }
  return typed.trim() && typed.length <= most ? typed : needs(`text of 1 to ${most} characters`);
}

/** Undefined if the spec refuses the value. */
export function tryValue(spec: OptionSpec, value: unknown): OptionValue | undefined {
  try {
    return readValue(spec, value);
  } catch {
    return undefined;
  }
}

/** A value as scripts get it, which is never the pack's own data. */
export function printData(spec: OptionSpec | undefined, value: OptionValue): OptionValue {
  for (const { data } of spec ? [spec, ...(spec.or ?? [])] : []) if (data?.is(value)) return data.print(value);
  return value;
}

/** A value that the rulesets read differently is kept as it was typed, for the one in play to read. */
function readByAny(spec: OptionSpec, value: unknown): OptionValue {
  const readings = spec.or
    ? [spec, ...spec.or].flatMap<OptionValue>((each) => [tryValue(each, value)].filter((read) => read !== undefined))
    : [];
  if (!readings.length) return readValue(spec, value);
  if (typeof value !== 'string') return readings.find((reading) => reading === value) ?? readings[0];
  return new Set(readings.map(String)).size > 1 ? value : readings[0];
}

/** One table that takes whatever any of these takes. A shared keyword has the default and the error of the first. */
export function joinTables(tables: readonly (OptionTable | undefined)[]): OptionTable {
  const joined: Record<string, OptionSpec> = {};
  for (const table of tables) {
    for (const [keyword, spec] of Object.entries(table ?? {})) {
      const first = getOwn(joined, keyword);
      if (!first) joined[keyword] = spec;
      else if (first !== spec) joined[keyword] = { ...first, or: [...(first.or ?? []), spec] };
    }
  }
  return joined;
}

/** Checks what a user gave against a table. It returns only what was given; see `withDefaults`. */
export function readOptions(table: OptionTable, given: Readonly<Record<string, unknown>>): Options {
  const options: Options = {};
  for (const [typed, value] of Object.entries(given)) {
    const keyword = typed.toLowerCase();
    const spec = getOwn(table, keyword);
    if (!spec) throw unknownOption(typed, Object.keys(table));
    if (spec.mayBeBlank && typeof value === 'string' && !value.trim()) continue;
    try {
      options[keyword] = readByAny(spec, value);
    } catch (error) {
      throw new Mistake(`${keyword}: ${messageOf(error)}`, { code: 'bad-value', keyword });
    }
  }
  return options;
}

export function withDefaults(table: OptionTable, options: Options): Options {
  const defaults = Object.entries(table).filter(([, spec]) => spec.default !== undefined);
  return { ...(Object.fromEntries(defaults.map(([keyword, spec]) => [keyword, spec.default])) as Options), ...options };
}

/** Reads, by one ruleset's own table, the options that it has. `owner` says whose they are, in an error. */
export function readAgain(owner: string, table: OptionTable, options: Options): Options {
  try {
    return {
      ...options,
      ...readOptions(table, Object.fromEntries(Object.entries(options).filter(([keyword]) => getOwn(table, keyword)))),
    };
  } catch (error) {
    throw new Mistake(`${owner} does not suit these rules. ${messageOf(error)}`, factsOf(error));
  }
}

export const formulaOption = (min: number = -LIMITS.figure, max: number = LIMITS.figure): OptionSpec => ({
  type: 'formula',
  min,
  max,
});

export const omit = (options: Options, isOmitted: (keyword: string) => unknown): Options =>
  Object.fromEntries(Object.entries(options).filter(([keyword]) => !isOmitted(keyword)));
