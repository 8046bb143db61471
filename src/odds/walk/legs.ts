import type { Carried, Explorable } from '../../kernel/explorable';
import type { FightSetup } from '../../kernel/fighter';
import { own } from '../../kernel/json';
import { Mistake } from '../../kernel/mistake';
import type { FightState, StoryValue } from '../../kernel/fight';
import type { Ruleset } from '../../kernel/ruleset';
import { anyOpening, boutOf, type Bout } from '../openings';

/** One fight of a story. */
export interface Encounter {
  ruleset: Ruleset;
  setup: FightSetup;
  /** Gives the story's values, as the reader arrives. */
  read?(expression: string): StoryValue;
}

/** One of several fights in a row, as it is met with what has been carried into it. */
export interface Leg extends Bout {
  explorable: Explorable<unknown, FightState>;
  place: number;
  /** Legs with the same variant share their states, and `config`. */
  variant: number;
  /** It alone knows what was carried in, so fights start from it. */
  arrival: Bout;
  /** The fight that follows a win. */
  after(state: FightState): Leg | undefined;
}

const NOTHING: Carried = { story: {}, fighters: {} };

function merged(earlier: Carried, later: Carried): Carried {
  const fighters = { ...earlier.fighters };
  for (const [id, options] of Object.entries(later.fighters)) fighters[id] = { ...own(fighters, id), ...options };
  return { story: { ...earlier.story, ...later.story }, fighters };
}

function arrivalAt({ ruleset, setup, read }: Encounter, { story, fighters }: Carried): Bout {
  const arriving = setup.fighters.map((fighter) =>
    fighter.side ? fighter : { ...fighter, given: { ...fighter.given, ...own(fighters, fighter.id) } },
  );
  return boutOf(
    ruleset,
    { ...setup, fighters: arriving },
    undefined,
    read && ((expression) => own(story, expression) ?? read(expression)),
  );
}

/** The first of these fights. The rest are made as they are reached. */
export function firstLegOf(encounters: readonly Encounter[]): Leg {
  const legs = new Map<string, Leg>();
  const variants = new Map<string, Leg>();

  function legAt(place: number, carried: Carried): Leg {
    const name = JSON.stringify([place, carried]);
    const known = legs.get(name);
    if (known) return known;
    const arrival = arrivalAt(encounters[place], carried);
    const { ruleset, config, story = {} } = arrival;
    const { explorable } = ruleset;
    if (!explorable) throw new Mistake(`Only battles can be worked out in a row, and not rules "${ruleset.id}".`);
    const isLast = place === encounters.length - 1;
    // What this fight does not touch is handed on, so fights that differ in that are kept apart.
    const touched = isLast ? NOTHING : explorable.carry(config, anyOpening(arrival));
    const passing = isLast ? NOTHING : merged(carried, blanked(touched));
    const likeness = JSON.stringify([place, explorable.likeness(config, story), passing]);
    const first = variants.get(likeness);
    const shared = first?.config ?? config;
    const leg: Leg = {
      ruleset,
      config: shared,
      explorable,
      place,
      variant: first?.variant ?? variants.size,
      arrival,
      after: (state) => (isLast ? undefined : legAt(place + 1, merged(passing, explorable.carry(shared, state)))),
    };
    legs.set(name, leg);
    if (!first) variants.set(likeness, leg);
    return leg;
  }

  return legAt(0, NOTHING);
}

/** The same names, with no values. */
function blanked({ story, fighters }: Carried): Carried {
  const blank = (all: object): Record<string, string> => Object.fromEntries(Object.keys(all).map((name) => [name, '']));
  return {
    story: blank(story),
    fighters: Object.fromEntries(Object.entries(fighters).map(([id, options]) => [id, blank(options)])),
  };
}
