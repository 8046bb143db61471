import type { Beat } from './beat';
import type { Dice } from './dice';
import type { FightSetup, Seat } from './fighter';
import type { Options, OptionTable } from './options';
import type { Screen } from './screen';
import type { Solvable } from './solvable';
import type { Tactics } from './tactics';
import type { Say, Words } from './words';

/**
 * The only option of a seat that has nothing to decide at a point where it might have had. The driver plays it
 * unasked, unless people share the device: then skipping a turn with it would give a secret away.
 */
export const NOTHING_TO_DECIDE = 'wait';

export interface FightState {
  /** Attacks or rounds completed. */
  turns: number;
}

/** Something that happened in plain sight. An event never holds a secret. */
export interface FightEvent {
  type: string;
  /** A story variable to count down by one, such as "$potions". */
  spends?: string;
}

/** Absent in simulation, so write `emit?.({ … })`: the event is then never built. */
export type Emit<Event> = ((event: Event) => void) | undefined;

export interface Outcome {
  /** Null for a draw. */
  winner: Seat | null;
  reason: string;
  /** By seat, from 1, where there may be more than two fighters. */
  places?: number[];
}

/** What `present` and `describe` need to write sentences. */
export interface Telling {
  say: Say;
  /** By seat. */
  names: readonly string[];
}

/** A game, as functions over plain JSON. None keeps anything between calls. */
export interface Ruleset<
  Config = unknown,
  State extends FightState = FightState,
  View = unknown,
  Event extends FightEvent = FightEvent,
> {
  id: string;
  /** The most fighters in one fight. */
  seats: number;
  /** Options that these rules add to `<<fighter>>` and to `<<fight>>`. */
  fighterOptions?: OptionTable;
  fightOptions?: OptionTable;
  /** Interface words and built-in lines. Keys start with the id, or with `line.` and the id. */
  words?: Words;
  /** The flavor tags these rules can give, by kind. The kind `moment` lists their moments. */
  tags(maneuvers: FightSetup['maneuvers']): Record<string, readonly string[]>;
  /** `random` picks uniformly unless it is given here. */
  tactics?: Record<string, Tactics<View, Event, unknown>>;
  /** Opens these rules to exact odds. Without it, odds are simulated. */
  solvable?: Solvable<Config, State, View>;
  /** The champion of a tournament under these rules takes the Prize: see `holdsPrize`. */
  prize?: boolean;
  /** The options, of those that `aftermath` changes, which a rematch or a new tournament puts back. */
  mended?: readonly string[];

  /** Fixes everything that cannot change during the fight, or throws a Mistake. It is saved with the fight. */
  configure(setup: FightSetup): Config;
  /** What is allowed but probably not meant, for the author. */
  warnings?(config: Config): string[];
  start(config: Config, dice: Dice, emit?: Emit<Event>): State;
  /** Who must choose now. It must follow from public facts alone. Nobody is allowed: `resolve` then just runs. */
  waitingOn(config: Config, state: State): readonly Seat[];
  /** What a seat may know, listed field by field. A null seat is an onlooker. */
  view(config: Config, state: State, seat: Seat | null): View;
  /** What a waiting seat may do: the only statement of legality, and never empty. */
  options(config: Config, state: State, seat: Seat): readonly string[];
  /** Moves `state` on, in place, so that simulation copies nothing. `choices` is by seat. */
  resolve(config: Config, state: State, choices: readonly string[], dice: Dice, emit?: Emit<Event>): void;
  /** Takes a seat that gives up out of the fight, in place. */
  concede(config: Config, state: State, seat: Seat): void;
  /** False once a seat has fallen, in a fight that goes on without it. */
  standing?(state: State, seat: Seat): boolean;
  outcome(config: Config, state: State): Outcome | null;
  /** Figures by seat for the fight's `result`: `{ health: [12, 0] }`. */
  tally(state: State): Record<string, number[]>;
  /** By seat, the `<<fighter>>` options that the finished fight changes for good. */
  aftermath?(config: Config, state: State, outcome: Outcome): Options[];

  /** TwineScript expressions whose values the rules need. They are asked again before each choice. */
  questions?(config: Config): string[];
  /** Takes the answers, in place, by expression. True is 1 and false is 0. */
  hear?(config: Config, state: State, answers: Record<string, number>): void;

  /** `options` is empty when the viewer has nothing to choose. `draft` holds the toggles pressed so far. */
  present(view: View, options: readonly string[], telling: Telling, draft: readonly string[]): Screen;
  /** The session adds the moment `surrender` itself, and `opening` unless the first events hold one. */
  describe(config: Config, event: Event, telling: Telling): Beat;
}
