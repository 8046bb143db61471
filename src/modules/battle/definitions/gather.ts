/** Copies into a config just the definitions that its battle can come to need, so that a large bestiary costs no save anything. */
import { readStatuses } from '../../../character/carried';
import { STOCK_STATUSES } from '../../../character/character';
import { withinDefinition } from '../../../character/compiler';
import { parseIds, parsePairs } from '../../../character/lists';
import { withoutNumber, type Definitions } from '../../../kernel/fighter';
import { getOwn } from '../../../kernel/json';
import { oncePerFight } from '../../../kernel/memo';
import { Mistake } from '../../../kernel/mistake';
import type { Options } from '../../../kernel/options';
import { unknownName } from '../../../kernel/unknown-name';
import { EFFECTS } from '../effects';
import { fighterOptionsWith, maneuverOptions } from '../tables';
import { LEARNED, SHARES_BAG, type Config } from '../types';
import { houseRules, lineageOf } from './house-rules';
import { STOCK_MANEUVERS, STOCK_RULESETS } from './stock';

const PERSON_OR_DERIVED = /^(name|pronouns|portrait|like|tactics|[-+].*)$/;
/** Its owner, if it has one, and the status. */
const STATUS_IN_FORMULA = /(?<![\w$.])(?:([\p{L}\d_-]+)\.)?(?:has|stacks)\s*\(\s*['"‘’]([^'"‘’]+)/gu;

const merged = (lineage: Options[]): Options => {
  const options: Options = Object.assign({}, ...lineage);
  Reflect.deleteProperty(options, 'like');
  return options;
};

/** Gear is a kind of status. A story's tables are never changed, so each pair is joined once. */
const statusesWith = oncePerFight((gear: Record<string, Options>) =>
  oncePerFight((statuses: Record<string, Options>): Record<string, Options> => ({
    ...statuses,
    ...Object.fromEntries(Object.entries(gear).map(([id, options]) => [id, { ...options, gear: true }])),
  })),
);

/** The same for the maneuvers that an adventure makes of its items. */
const maneuversWith = oncePerFight((ofItems: Record<string, Options>) =>
  oncePerFight((maneuvers: Record<string, Options>): Record<string, Options> => ({ ...maneuvers, ...ofItems })),
);

/** All that may be the fighter in a name such as `str-rat-2.health`. A hyphen may be a minus, so it is every ending. */
const ownersIn = (text: string): string[] =>
  (text.match(/[^\s.]+(?=\.)/g) ?? []).flatMap((word) =>
    word.split('').flatMap((_, start) => [word.slice(start), withoutNumber(word.slice(start))]),
  );

export class Gatherer {
  private readonly statuses: Record<string, Options>;
  private readonly maneuvers: Record<string, Options>;

  constructor(
    private readonly config: Config,
    private readonly definitions: Definitions,
  ) {
    this.statuses = statusesWith(definitions.gear ?? {})(definitions.status ?? {});
    const { ofItems, maneuver = {} } = definitions;
    this.maneuvers = ofItems ? maneuversWith(ofItems)(maneuver) : maneuver;
  }

  /** Its place in the config's `kinds`. */
  kind(id: string, given: Options | undefined = getOwn(this.definitions.fighter ?? {}, id)): number {
    const { kinds, stats, rules } = this.config;
    const known = kinds.findIndex((kind) => kind.id === id);
    if (known >= 0) return known;
    if (!given) throw unknownName('fighter', id, Object.keys(this.definitions.fighter ?? {}));
    const table = fighterOptionsWith(stats);
    const options = Object.fromEntries(
      Object.entries(given).filter(([keyword]) => getOwn(table, keyword) || PERSON_OR_DERIVED.test(keyword)),
    );
    for (const keyword of Object.keys(given).filter(
      (each) => !getOwn(options, each) && this.statsElsewhere().has(each),
    )) {
      this.config.idle.push(
        `"${id}" has ${keyword}, which is no stat of rules "${this.config.id}" and so does nothing in this fight.`,
      );
    }
    const place = kinds.push({ id, options }) - 1;
    withinDefinition('fighter', id, () => {
      const usual = options.attacks || options.damage !== undefined ? [] : [rules.attacks, rules['foe-attacks']];
      const items = options[SHARES_BAG] && (this.config.items ??= Object.keys(this.definitions.bag));
      for (const maneuver of [options.attacks, options[LEARNED], items, rules.reactions, ...usual].flatMap(parseIds))
        this.maneuver(maneuver);
      for (const word of parseIds(options.has)) {
        if (word.startsWith('$')) this.anyStatus();
        else this.status(word);
      }
      for (const status of readStatuses(options.bears)) this.status(status.id);
      this.mentions(options);
    });
    return place;
  }

  maneuver(id: string): void {
    if (getOwn(this.config.maneuvers, id)) return;
    const options = merged(lineageOf('maneuver', id, this.maneuvers, STOCK_MANEUVERS));
    this.config.maneuvers[id] = options;
    withinDefinition('maneuver', id, () => {
      const stray =
        options.kind === 'defense'
          ? 'kind "defense"'
          : Object.keys(options).find((keyword) => !getOwn(maneuverOptions, keyword));
      if (stray) throw new Mistake(`${stray} belongs to the brawl, and a battle cannot use it. Remove it.`);
      this.mentions(options);
    });
  }

  status(id: string): void {
    if (getOwn(this.config.statuses, id)) return;
    const lineage = lineageOf('status', id, this.statuses, STOCK_STATUSES);
    const options = merged(lineage);
    const stock = Object.keys(STOCK_STATUSES).find((each) => STOCK_STATUSES[each] === lineage[0]);
    this.config.statuses[id] = stock ? { ...options, stock } : options;
    withinDefinition(options.gear ? 'gear' : 'status', id, () => {
      for (const maneuver of parseIds(options.grants)) this.maneuver(maneuver);
      this.mentions(options);
    });
  }

  /** The stats that other rules have, and these lack. */
  private statsElsewhere(): Set<string> {
    const rulesets = Object.keys({ ...STOCK_RULESETS, ...this.definitions.ruleset });
    const elsewhere = new Set(rulesets.flatMap((id) => houseRules(id, this.definitions).stats.map((stat) => stat.id)));
    for (const { id } of this.config.stats) elsewhere.delete(id);
    elsewhere.delete('health');
    return elsewhere;
  }

  /** A variable may come to list any of the story's own, but for those that boost a stat of other rules. */
  private anyStatus(): void {
    const elsewhere = this.statsElsewhere();
    for (const [id, { boost }] of Object.entries(this.statuses)) {
      if (!parsePairs(boost, 'armor 2', '1').some(([stat]) => elsewhere.has(stat))) this.status(id);
    }
  }

  /** Gathers what these options give, summon or name. */
  mentions(options: Options): void {
    for (const effect of EFFECTS) {
      const { statuses = [], fighters = [], maneuvers = [] } = effect.names(options);
      for (const id of statuses) this.status(id);
      for (const id of fighters) this.kind(id);
      for (const id of maneuvers) this.maneuver(id);
    }
    const formulas = Object.entries(options).flatMap(([keyword, value]) =>
      /^(name|about|verb|sound|portrait)$/.test(keyword) ? [] : String(value),
    );
    const text = formulas.join(' ').toLowerCase();
    // Any other owner is an object of the story's, such as an inventory.
    for (const [, owner = 'actor', id] of text.matchAll(STATUS_IN_FORMULA))
      if (/\b(actor|target)$/.test(owner) || getOwn(this.definitions.fighter ?? {}, withoutNumber(owner)))
        this.status(id.trim());
    for (const id of ownersIn(text))
      if (getOwn(this.definitions.fighter ?? {}, id) && !this.config.named.includes(id)) this.config.named.push(id);
  }
}
