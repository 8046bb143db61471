/** The story's definitions in the terms that the rules of battles know: an item is a maneuver with a supply. */
import type { Definitions } from '../../kernel/fighter';
import { getOwn } from '../../kernel/json';
import { cached, oncePerFight } from '../../kernel/memo';
import { Mistake } from '../../kernel/mistake';
import { omit, type Options } from '../../kernel/options';
import type { App } from '../../play/app';
import { heldIds, slotIn, variableFor } from './bag';
import { careerOf, isStat } from './career';
import { deriveFighter } from './derive-fighter';
import { doesSomething, withLikes } from './goods';
import { GEAR_OPTIONS, ITEM_OPTIONS } from './options';
import { partyOf } from './party';

type Table = Record<string, Options>;

const asManeuver = (items: Table, id: string): Options =>
  omit(withLikes(items, id), (keyword) => keyword in ITEM_OPTIONS);

/** One with a `supply` of its own, such as a bow, is not used up. */
function fromBag(maneuver: Options, slot: string): Options {
  if (!maneuver.supply) return { ...maneuver, supply: slot };
  return { ...maneuver, when: maneuver.when ? `${slot} > 0 and (${maneuver.when})` : `${slot} > 0` };
}

/** Each item that does something, and each maneuver that is like an item, which has no hand in the bag. */
function maneuversOfItems(maneuvers: Table, items: Table, bag: string): Table {
  const all: Table = {};
  for (const [id, { like, ...own }] of Object.entries(maneuvers))
    if (getOwn(items, String(like))) all[id] = { ...asManeuver(items, String(like)), ...own };
  for (const id of Object.keys(items)) {
    const maneuver = asManeuver(items, id);
    if (doesSomething(maneuver)) all[id] = fromBag(maneuver, slotIn(bag, id));
  }
  return all;
}

// A table of definitions is replaced when it changes, so each of these is worked out once for it.

const maneuversByBag = oncePerFight((items: Table) =>
  oncePerFight((maneuvers: Table) => {
    const byBag = new Map<string, Table>();
    return (bag: string): Table => cached(byBag, bag, () => maneuversOfItems(maneuvers, items, bag));
  }),
);

const asStatuses = oncePerFight((gear: Table): Table =>
  Object.fromEntries(Object.entries(gear).map(([id, options]) => [id, omit(options, (key) => key in GEAR_OPTIONS)])),
);

const namesLevel = oncePerFight((fighters: Table) =>
  Object.values(fighters).some((options) =>
    ['level', 'class', 'grows', 'learns', 'worth'].some((key) => key in options),
  ),
);

/** Only those who are summoned or join are looked up, so a large bestiary costs a fight nothing. */
function derivedFighters(app: App, rules: string, fighters: Table): Table {
  const derived = (id: string): Options => deriveFighter(app, rules, careerOf(app, id, fighters[id]));
  // A copy of a fight's description holds every fighter, and a mistake in one who is not in it must not stop that.
  const derivedOrTyped = (id: string): Options => {
    try {
      return derived(id);
    } catch (error) {
      if (error instanceof Mistake) return fighters[id];
      throw error;
    }
  };
  const toJSON = (): Table => Object.fromEntries(Object.keys(fighters).map((id) => [id, derivedOrTyped(id)]));
  return new Proxy(fighters, {
    get: (table, key) =>
      key === 'toJSON'
        ? toJSON
        : typeof key === 'string' && getOwn(table, key)
          ? derived(key)
          : Reflect.get(table, key),
  });
}

export function deriveDefinitions(app: App, definitions: Definitions): Definitions {
  const { fighter, maneuver, item, gear, stat } = definitions;
  const { members, rules } = partyOf(app);
  const bag = variableFor(app, 'bag');
  const ofItems = maneuversByBag(item)(maneuver)(bag);
  const hasLevels = (members.length > 0 || namesLevel(fighter)) && !isStat(app, 'level');
  const usable = heldIds(app).filter((id) => getOwn(item, id) && getOwn(ofItems, id));
  return {
    ...definitions,
    fighter: derivedFighters(app, rules, fighter),
    ofItems,
    gear: asStatuses(gear),
    stat: hasLevels ? { ...stat, level: { default: 1, hidden: true } } : stat,
    bag: Object.fromEntries(usable.map((id) => [id, {}])),
  };
}
