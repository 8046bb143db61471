import type { Carried, Explorable } from '../../kernel/explorable';
import type { FightState, StoryValue } from '../../kernel/fight';
import type { FightSetup, Seat } from '../../kernel/fighter';
import { own } from '../../kernel/json';
import { tacticsOf } from '../../kernel/match';
import { Mistake } from '../../kernel/mistake';
import type { Ruleset } from '../../kernel/ruleset';
import type { AnyTactics } from '../../kernel/tactics';
import { checkedWeights } from '../markov-game/strategies';
import { anyStartState, prepareFight, type PreparedFight } from '../prepared-fight';
import { OverBudget } from './budget';

/** One fight of a story. */
export interface Encounter {
  ruleset: Ruleset;
  setup: FightSetup;
  /** Gives the story's values, as the reader arrives. */
  read?(expression: string): StoryValue;
}

/** One of several fights in a row, as it is met with what has been carried into it. */
export interface SequenceFight extends PreparedFight {
  explorable: Explorable<unknown, FightState>;
  place: number;
  /** Legs with the same variant share their states, and `config`. */
  variant: number;
  /** It alone knows what was carried in, so fights start from it. */
  arrival: PreparedFight;
  /** The fight that follows a win. */
  after(state: FightState): SequenceFight | undefined;
}

const NOTHING: Carried = { story: {}, fighters: {} };

function merged(earlier: Carried, later: Carried): Carried {
  const fighters = { ...earlier.fighters };
  for (const [id, options] of Object.entries(later.fighters)) fighters[id] = { ...own(fighters, id), ...options };
  return { story: { ...earlier.story, ...later.story }, fighters };
}

function arrivalAt({ ruleset, setup, read }: Encounter, { story, fighters }: Carried): PreparedFight {
  const arriving = setup.fighters.map((fighter) =>
    fighter.side ? fighter : { ...fighter, given: { ...fighter.given, ...own(fighters, fighter.id) } },
  );
  return prepareFight(
    ruleset,
    { ...setup, fighters: arriving },
    undefined,
    read && ((expression) => own(story, expression) ?? read(expression)),
  );
}

/** The first of these fights. The rest are made as they are reached. */
export function firstFightOf(encounters: readonly Encounter[]): SequenceFight {
  const legs = new Map<string, SequenceFight>();
  const variants = new Map<string, SequenceFight>();

  function legAt(place: number, carried: Carried): SequenceFight {
    const name = JSON.stringify([place, carried]);
    const known = legs.get(name);
    if (known) return known;
    const arrival = arrivalAt(encounters[place], carried);
    const { ruleset, config, story = {} } = arrival;
    const { explorable } = ruleset;
    if (!explorable) throw new Mistake(`Only battles can be worked out in a row, and not rules "${ruleset.id}".`);
    const isLast = place === encounters.length - 1;
    // What this fight does not touch is handed on, so fights that differ in that are kept apart.
    const touched = isLast ? NOTHING : explorable.carry(config, anyStartState(arrival));
    const passing = isLast ? NOTHING : merged(carried, blanked(touched));
    const likeness = JSON.stringify([place, explorable.likeness(config, story), passing]);
    const first = variants.get(likeness);
    const shared = first?.config ?? config;
    const leg: SequenceFight = {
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

/** The options that best play picks from. */
export function freeOptions(
  { ruleset, config, explorable }: SequenceFight,
  state: FightState,
  seat: Seat,
): readonly string[] {
  const options = ruleset.options(config, state, seat);
  return options.includes(explorable.flight) ? options.filter((option) => option !== explorable.flight) : options;
}

export const isReaders = ({ ruleset, config }: SequenceFight, state: FightState, seat: Seat): boolean =>
  ruleset.roleOf?.(config, state, seat).side === 0;

/** Whether a choice of this seat's is a click of the reader's. */
export const isClick = ({ ruleset, config }: SequenceFight, state: FightState, seat: Seat): boolean =>
  ruleset.roleOf?.(config, state, seat).player === 0;

export function trustedTactics(
  { ruleset, config, explorable }: SequenceFight,
  state: FightState,
  seat: Seat,
): AnyTactics {
  const tactics = tacticsOf({ ruleset, tactics: [] }, config, state, seat);
  if (!explorable.trusts(tactics)) throw new OverBudget("tactics of the story's own are in play");
  return tactics;
}

/** The chance of each option under these tactics. */
export function sharesOf(
  { ruleset, config }: SequenceFight,
  state: FightState,
  seat: Seat,
  tactics: AnyTactics,
  options: readonly string[],
): number[] {
  const weights = checkedWeights(tactics.weigh(ruleset.view(config, state, seat), options, null), options);
  const total = options.reduce((sum, _, place) => sum + weights[place], 0);
  // With no weight anywhere, play takes the first option.
  return options.map((_, place) => (total > 0 ? weights[place] / total : Number(!place)));
}

/** As `resolve` takes them. */
export function choicesOf(seat: Seat, option: string): string[] {
  const choices: string[] = [];
  choices[seat] = option;
  return choices;
}
