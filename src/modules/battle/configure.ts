import { parseIds } from '../../character/lists';
import { withoutNumber, type Definitions, type FightSetup } from '../../kernel/fighter';
import { Mistake } from '../../kernel/mistake';
import type { Options } from '../../kernel/options';
import { unknownName } from '../../kernel/unknown-name';
import { rulebookOf } from './definitions/compile-rulebook';
import { Gatherer } from './definitions/gather';
import { houseRules } from './definitions/house-rules';
import { FIELD_OPTIONS } from './field';
import type { Config } from './types';

function firstSide({ fighters, options: { first } }: FightSetup, config: Config): number | null {
  if (first === undefined) return null;
  const ids = fighters.map(({ id }) => id);
  const place = [String(first), withoutNumber(String(first))].map((id) => ids.indexOf(id)).find((found) => found >= 0);
  if (place === undefined) throw unknownName('fighter', String(first), ids, 'first must name someone in this fight.');
  return config.entrants[place].side;
}

/** A config with the ruleset's rows and stats, and no fighters yet. */
export function emptyConfig(id: string, definitions: Definitions, options: Options = {}): Config {
  const house = houseRules(id, definitions);
  return {
    id,
    ...house,
    kinds: [],
    maneuvers: {},
    statuses: {},
    named: [],
    entrants: [],
    first: null,
    flee: options.flee !== undefined,
    together: Boolean(options.together ?? house.rules.together),
    ...(options['keep-wounds'] !== undefined && { keepWounds: Boolean(options['keep-wounds']) }),
    auto: parseIds(options.auto),
    idle: [],
  };
}

export function configure(id: string, setup: FightSetup): Config {
  const { fighters, options } = setup;
  const definitions: Definitions = { ...setup.definitions, maneuver: setup.maneuvers };
  const config = emptyConfig(id, definitions, options);
  const gatherer = new Gatherer(config, definitions);
  gatherer.mentions(config.rules);
  config.entrants = fighters.map(({ id: fighter, given, pronouns, name, side, count = '1' }, seat) => {
    // Where several people play, nobody is "you", and the name to use has been worked out already.
    const renamed: Options = pronouns !== (given?.pronouns ?? 'you') && fighter === 'you' ? { name, pronouns } : {};
    return { kind: gatherer.kind(fighter, { ...given, pronouns, ...renamed }), side: side ?? Math.min(seat, 1), count };
  });
  config.humans = Number(options.humans);
  config.field = Object.fromEntries(Object.entries(options).filter(([keyword]) => keyword in FIELD_OPTIONS.fight));
  gatherer.mentions(config.field);
  config.first = firstSide(setup, config);
  const known = (): string[] => [...config.kinds.map((kind) => kind.id), ...Object.keys(definitions.fighter ?? {})];
  const stray = config.auto.find((each) => ![each, withoutNumber(each)].some((one) => known().includes(one)));
  if (stray) throw unknownName('fighter', stray, known(), 'auto lists the allies who are left to their tactics.');
  if (Number(options.humans) > 2)
    throw new Mistake(`humans is ${options.humans}, and a battle has two sides. Use 0, 1 or 2.`);
  rulebookOf(config);
  return config;
}
