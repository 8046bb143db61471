import type { Deed } from './acting';
import type { Beat } from './beat';
import type { Dice } from './dice';
import type { Explorable } from './explorable';
import type { Defined, FightSetup, Person, Role, Seat } from './fighter';
import type { OddsReport } from './odds-report';
import type { Options, OptionTable } from './options';
import type { Emit, FightEvent, FightState, Outcome, StoryValues } from './fight';
import type { RulesText, Screen, Telling } from './screen';
import type { Solvable } from './solvable';
import type { StoryActs } from './story-acts';
import type { Tactics } from './tactics';
import type { Say, Words } from './words';

/** What happens in a game, as functions over plain JSON. None keeps anything between calls. */
export interface Rules<
  Config = unknown,
  State extends FightState = FightState,
  View = unknown,
  Event extends FightEvent = FightEvent,
> {
  id: string;
  /** The most fighters in one fight. */
  seats: number;
  /** Nothing in these rules is secret, so people who share a device need not hand it over. */
  open?: boolean;
  /** Healing or summoning can keep the score moving for ever, so a long fight may be called a draw. */
  canDragOn?: boolean;
  /** The version of the config and state, 1 unless given. Raise it when their shape changes, and add `migrate`. */
  stateVersion?: number;
  /** Brings a fight that was saved under an earlier `stateVersion` up to date. It gets a copy, which it may change. */
  migrate?(saved: { config: unknown; state: unknown }, from: number): { config: Config; state: State };
  /** Whether this pack has every part of the rules that a saved fight uses. */
  canPlay?(config: Config): boolean;

  /** Fixes everything that cannot change during the fight, or throws a Mistake. It is saved with the fight. */
  configure(setup: FightSetup): Config;
  /** `story` holds the value of each expression that `reads` lists. */
  start(config: Config, dice: Dice, emit?: Emit<Event>, story?: StoryValues): State;
  /** Without this, each seat is a side of its own, and seat N is played by person N. */
  roleOf?(config: Config, state: State, seat: Seat): Role;
  /** Who is in each seat now, for rules in which fighters join. Seats are only ever added. */
  cast?(config: Config, state: State, say: Say): Person[];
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
  /** Counts the turns that fighters have finished, where a round holds several. */
  turnsTaken?(state: State): number;
  /** Whether it has been decided, and has only its closing step left. */
  isClosing?(state: State): boolean;
  outcome(config: Config, state: State): Outcome | null;
  /** Figures by seat for the fight's `result`: `{ health: [12, 0] }`. */
  tally(state: State): Record<string, number[]>;

  /** `random` picks uniformly unless it is given here. */
  tactics?: Record<string, Tactics<View, Event, unknown>>;
  /** Opens these rules to exact odds. Without it, odds are simulated. */
  solvable?: Solvable<Config, State, View>;
  /** The other way to exact odds: slower, but for any number of fighters and any effect. */
  explorable?: Explorable<Config, State>;
  /** Adds charts of maneuvers to the odds report. */
  oddsReport?: OddsReport;
}

/** How a game is shown and told. */
export interface Presentation<Config = unknown, View = unknown, Event extends FightEvent = FightEvent> {
  /** Rulesets that share one engine share their words and built-in lines, under this name. */
  family?: string;
  /** Interface words and built-in lines. Keys start with the id, or with `line.` and the id. */
  words?: Words;
  /** What one fight says in place of the strings for its ending and its tools, by their keys. */
  reworded?(config: Config): Words;
  /** The flavor tags these rules can give, by kind. The kind `moment` lists their moments. */
  tags(maneuvers: FightSetup['maneuvers'], defined?: Defined): Record<string, readonly string[]>;
  /** The rules in force, for a reader who asks in mid-fight. It holds no secret. */
  explain?(config: Config, telling: Telling, view: View): RulesText;
  /** `options` is empty when the viewer has nothing to choose. `draft` holds the toggles pressed so far. */
  present(view: View, options: readonly string[], telling: Telling, draft: readonly string[]): Screen;
  /** The session adds the moment `surrender` itself, and `opening` unless the first events hold one. */
  describe(config: Config, event: Event, telling: Telling): Beat;
  /** What the event begins, if it is to be acted out and logged apart from what came before. */
  deedOf?(config: Config, event: Event): Deed | undefined;
}

/** What the story gives to a game, does to it while it runs, and gets back from it. */
export interface StoryLink<Config = unknown, State = FightState, Event = FightEvent> {
  /** Options that these rules add to `<<fighter>>` and to `<<fight>>`. */
  fighterOptions?: OptionTable;
  fightOptions?: OptionTable;
  /** What these rules take in the macro `kind`, such as "maneuver". For "fighter", it adds to `fighterOptions`. */
  definitionOptions?(kind: string, defined: Defined): OptionTable | undefined;
  /** Throws a Mistake unless `changes` leave a whole definition. It stands if any rules that take its keywords agree. */
  checkDefinition?(kind: string, id: string, changes: Options, defined: Defined): void;
  /** What is allowed but probably not meant, for the author. */
  warnings?(config: Config): string[];

  /** TwineScript expressions whose values the rules need. They are asked again before each choice. */
  questions?(config: Config): string[];
  /** Takes the answers, in place, by expression. True is 1 and false is 0. */
  hear?(config: Config, state: State, answers: Record<string, number>): void;
  /** TwineScript expressions that the rules need as they are, text and lists too. They are read before each choice. */
  reads?(config: Config): string[];
  /** Takes their values, in place. */
  refresh?(config: Config, state: State, story: StoryValues, emit?: Emit<Event>): void;
  /** Opens these rules to all of `<<affect>>`, and to `<<skillcheck>>`. */
  storyActs?: StoryActs<Config, State, Event>;
  /** Opens simpler rules to the story's damage and healing. It adds to a seat's Health, in place, and fells them at 0. */
  changeHealth?(config: Config, state: State, seat: Seat, amount: number): void;

  /** By seat, the `<<fighter>>` options that the finished fight changes for good. */
  aftermath?(config: Config, state: State, outcome: Outcome): Options[];
  /** The options, of those that `aftermath` changes, which a rematch or a new tournament puts back. */
  mended?: readonly string[];
  /** A rematch takes back what the fight spent from story variables and added to them. */
  refundsSupplies?: boolean;
  /** The champion of a tournament under these rules takes the Prize: see `holdsPrize`. */
  prize?: boolean;
}

export type Ruleset<
  Config = unknown,
  State extends FightState = FightState,
  View = unknown,
  Event extends FightEvent = FightEvent,
> = Rules<Config, State, View, Event> & Presentation<Config, View, Event> & StoryLink<Config, State, Event>;
