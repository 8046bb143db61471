/** A ruleset's rows and stats, from what it and those that it is like have said. */
import { DEFAULT_HEALTH, type Stat } from '../../../character/character';
import { parseIds, parsePairs } from '../../../character/lists';
import { RESERVED } from '../../../character/names';
import type { Definitions } from '../../../kernel/fighter';
import { getOwn } from '../../../kernel/json';
import { LIMITS } from '../../../kernel/limits';
import { Mistake, quote } from '../../../kernel/mistake';
import { readId, type Options, type OptionValue } from '../../../kernel/options';
import { unknownName } from '../../../kernel/unknown-name';
import { anyFighterOptions, PLAIN_ATTACK } from '../tables';
import type { Config } from '../types';
import { BARE_RULES, CLASH_RULES, STOCK_RULESETS } from './stock';

const TAKEN = [...RESERVED, 'name', 'pronouns', 'like', 'tactics', 'portrait', 'true', 'false', 'and', 'or', 'not'];

/** A definition and those that it is `like`, the original first. One that is like its own id is like the stock one. */
export function lineageOf(
  kind: string,
  id: string,
  given: Record<string, Options>,
  stock: Record<string, Options>,
): Options[] {
  const lineage: Options[] = [];
  for (let next: string | undefined = id; next;) {
    const authors: Options | undefined = getOwn(given, next);
    const options: Options | undefined = authors && !lineage.includes(authors) ? authors : getOwn(stock, next);
    if (!options && authors)
      throw new Mistake(`The ${kind} "${next}" is like itself. To change one that you have defined, leave out like.`);
    if (!options)
      throw unknownName(
        kind,
        next,
        Object.keys({ ...stock, ...given }),
        `To define one, put <<${kind} "${next}">> in StoryInit.`,
      );
    lineage.unshift(options);
    next = options.like === undefined ? undefined : String(options.like);
  }
  return lineage;
}

export function checkStatId(id: string): void {
  const isOption = getOwn(anyFighterOptions, id) && (id === 'damage' || !PLAIN_ATTACK.includes(id));
  if (TAKEN.includes(id) || isOption || /^(max-|\d|d\d+$)/.test(id)) {
    throw new Mistake(`"${id}" already means something to a fighter or a formula. Call the stat something else.`);
  }
}

function statsOf(lineage: Options[], healthStat: string, given: Record<string, Options>): Stat[] {
  const defaults = new Map<string, number>();
  for (const [id, amount] of lineage.flatMap(({ stats }) => parsePairs(stats, 'skill 6, luck 0', '0'))) {
    if (!/^-?\d{1,6}$/.test(amount))
      throw new Mistake(`stats: ${id} needs a whole number as its default, not ${quote(amount)}.`);
    defaults.set(readId(id), Number(amount));
  }
  const healthDefault = defaults.get(healthStat) || defaults.get('health') || DEFAULT_HEALTH;
  // A Health of another name takes the old one's place.
  for (const rules of lineage) defaults.delete(String(rules['health-stat'] ?? 'health'));
  const ids = [...new Set([healthStat, ...defaults.keys(), ...Object.keys(given)])].filter(
    (id) => id === healthStat || id !== 'health',
  );
  if (ids.length > LIMITS.stats) throw new Mistake(`There are ${ids.length} stats. Use at most ${LIMITS.stats}.`);
  const [pools, hidden] = ['pools', 'hidden'].map((row) => lineage.flatMap((rules) => parseIds(rules[row])));
  for (const id of [...pools, ...hidden]) if (!ids.includes(id)) throw unknownName('stat', id, ids, 'Add it to stats.');
  const stats = ids.map((id): Stat => {
    checkStatId(id);
    const options = getOwn(given, id) ?? {};
    return {
      id,
      ...(options.name && { name: String(options.name) }),
      ...(options.about && { about: String(options.about) }),
      default: Number(options.default ?? (id === healthStat ? healthDefault : (defaults.get(id) ?? 0))),
      pool: id === healthStat || Boolean(options.pool ?? pools.includes(id)),
      hidden: Boolean(options.hidden ?? hidden.includes(id)),
    };
  });
  return [...stats.filter(({ pool }) => pool), ...stats.filter(({ pool }) => !pool)];
}

/** "damage: doubt; out: Speechless". */
function parseWords(value: OptionValue | undefined): Record<string, string> {
  const entries = String(value ?? '')
    .split(/[;\n]/)
    .filter((entry) => entry.trim());
  return Object.fromEntries(
    entries.map((entry) => {
      const [, key, text] = /^\s*([\p{L}\p{N}._-]+)\s*:\s*(\S.*?)\s*$/u.exec(entry) ?? [];
      if (!key)
        throw new Mistake(`words: ${quote(entry.trim())} needs a key, a colon and the words, as in "damage: doubt".`);
      return [key.toLowerCase(), text];
    }),
  );
}

export function houseRules(id: string, definitions: Definitions = {}): Pick<Config, 'rules' | 'stats' | 'words'> {
  const lineage = [BARE_RULES, ...lineageOf('ruleset', id, definitions.ruleset ?? {}, STOCK_RULESETS)];
  const rules: Options = {};
  for (const layer of lineage) Object.assign(rules, layer.clash && !rules.clash && CLASH_RULES, layer);
  // A plain attack of the ruleset's own is meant for those who have no other.
  const latest = lineage[lineage.length - 1];
  if (latest.attacks && !latest['foe-attacks']) rules['foe-attacks'] = latest.attacks;
  if (latest.damage && !latest.attacks)
    for (const row of ['attacks', 'foe-attacks']) if (!latest[row]) Reflect.deleteProperty(rules, row);
  const stats = statsOf(lineage, String(rules['health-stat']), definitions.stat ?? {});
  const words = Object.assign({}, ...lineage.map((layer) => parseWords(layer.words)));
  for (const row of ['like', 'stats', 'pools', 'hidden', 'words']) Reflect.deleteProperty(rules, row);
  return { rules, stats, words };
}
