import type { Explorable, HandedOn } from '../../kernel/explorable';
import type { FightState, Outcome, StoryValue } from '../../kernel/fight';
import type { FightSetup, Seat } from '../../kernel/fighter';
import { getOwn } from '../../kernel/json';
import { tacticsOf } from '../../kernel/match';
import { cached } from '../../kernel/memo';
import { Mistake } from '../../kernel/mistake';
import { verdictOf } from '../../kernel/result';
import type { AnyTactics } from '../../kernel/tactics';
import { anyStartState, prepareFight, type OddsRules, type PreparedFight } from '../prepared-fight';
import { OverBudget } from './budget';

/** One fight of a story. */
export interface Encounter {
  ruleset: OddsRules;
  setup: FightSetup;
  /** Gives the story's values, as the reader arrives. */
  read?(expression: string): StoryValue;
}

/** One of several fights in a row, as it is met with what has been carried into it. */
export interface SequenceFight extends PreparedFight {
  explorable: Explorable<unknown, FightState>;
  place: number;
  /** Fights with the same variant share their states, and `config`. */
  variant: number;
  /** It alone knows what was carried in, so fights start from it. */
  entry: PreparedFight;
  /** The fight that follows this ending, which must be a win. */
  next(state: FightState, outcome: Outcome): SequenceFight | undefined;
}

export interface SequenceState {
  fight: SequenceFight;
  state: FightState;
}

const NOTHING: HandedOn = { story: {}, fighters: {} };

function merged(earlier: HandedOn, later: HandedOn): HandedOn {
  const fighters = { ...earlier.fighters };
  for (const [id, options] of Object.entries(later.fighters)) fighters[id] = { ...getOwn(fighters, id), ...options };
  return { story: { ...earlier.story, ...later.story }, fighters };
}

function enter({ ruleset, setup, read }: Encounter, { story, fighters }: HandedOn): PreparedFight {
  const arriving = setup.fighters.map((fighter) =>
    fighter.side ? fighter : { ...fighter, given: { ...fighter.given, ...getOwn(fighters, fighter.id) } },
  );
  const readCarried = read && ((expression: string): StoryValue => getOwn(story, expression) ?? read(expression));
  return prepareFight(ruleset, { ...setup, fighters: arriving }, undefined, readCarried);
}

/** The first of these fights. The rest are made as they are reached. */
export function firstFightOf(encounters: readonly Encounter[]): SequenceFight {
  const fights = new Map<string, SequenceFight>();
  const variants = new Map<string, { variant: number; config: unknown }>();

  function prepare(place: number, carried: HandedOn): SequenceFight {
    const entry = enter(encounters[place], carried);
    const { ruleset, story = {} } = entry;
    const { explorable } = ruleset;
    if (!explorable) throw new Mistake(`Only battles can be worked out in a row, and not rules "${ruleset.id}".`);
    const isLast = place === encounters.length - 1;
    // What this fight does not touch is handed on, so fights that differ in that are kept apart.
    const passing = isLast ? NOTHING : merged(carried, blanked(explorable.carry(entry.config, anyStartState(entry))));
    const likeness = JSON.stringify([place, explorable.likeness(entry.config, story), passing]);
    const { variant, config } = cached(variants, likeness, () => ({ variant: variants.size, config: entry.config }));
    const next: SequenceFight['next'] = (state, outcome) =>
      isLast || verdictOf(outcome) !== 'win'
        ? undefined
        : fightAt(place + 1, merged(passing, explorable.carry(config, state)));
    return { ruleset, config, explorable, place, variant, entry, next };
  }

  const fightAt = (place: number, carried: HandedOn): SequenceFight =>
    cached(fights, JSON.stringify([place, carried]), () => prepare(place, carried));
  return fightAt(0, NOTHING);
}

/** The same names, with no values. */
function blanked({ story, fighters }: HandedOn): HandedOn {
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

/** As `resolve` takes them. */
export function choicesOf(seat: Seat, option: string): string[] {
  const choices: string[] = [];
  choices[seat] = option;
  return choices;
}
