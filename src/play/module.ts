/** What a module may add to the pack. `App` is a parameter only because the App in turn holds its modules. */
import type { GenericSchema } from 'valibot';
import type { Circumstances } from '../flavor/circumstances';
import type { FlavorMemory } from '../flavor/pick';
import type { Moment } from '../kernel/beat';
import type { FightEvent } from '../kernel/fight';
import type { Definitions, FightSetup, Seat } from '../kernel/fighter';
import type { Game, Match, Pause } from '../kernel/match';
import type { Options, OptionSpec, OptionTable } from '../kernel/options';
import type { Ruleset } from '../kernel/ruleset';
import type { Words } from '../kernel/words';
import type { Action, FightPage } from '../view/fight-page';
import type { FightParts } from '../view/fight-props';
import type { Call, FightCall, MacroTable } from './call';
import type { RulesetExtender } from './catalog';
import type { ShownFight } from './fight/shown-fight';
import type { FutureVisit } from './host';
import type { Arrival, MacroPlace, Outlet } from './outlet';
import type { Line, SavedDefinitions, SavedEntry, SavedFight } from './saving/format';
import type { UnseenAdventure } from './unseen';

/** Something that a story can define. It gets a macro and a function on `setup.haymaker`, both under its name. */
export interface Kind<App> {
  /** The field of `$haymaker` that holds what is defined after StoryInit. */
  field: keyof SavedDefinitions;
  /** What it takes under any rules. Each ruleset adds its `definitionOptions`. */
  options?: OptionTable;
  unknownFix?: MacroTable['unknownFix'];
  /** The options that a call of its macro comes to, where they are not just those that were typed. */
  optionsOf?(call: Call): Options;
  /** Throws a Mistake unless `changes` may be made. Without this, the rulesets are asked. */
  accept?(app: App, id: string, changes: Options): void;
}

export interface Macro<App> {
  /** `fight` is the options of `<<fight>>`, and `rules` the option that names a ruleset. */
  table(shared: { fight: OptionTable; rules: OptionSpec }): MacroTable;
  run(app: App, call: Call, place: MacroPlace): void;
  /** For `haymaker check`: throws what `run` would, and keeps nothing. Without it, each id must be a fighter. */
  check?(app: App, call: Call): void;
  /** For a macro that starts fights: checks them and starts none. `answer` stands for the story's values. */
  checkFights?(app: App, call: Call, answer?: (question: string) => number): FightCall;
}

/** A story variable as a module keeps it, in place of SugarCube. */
export interface KeptVariable {
  value: number;
  set(value: unknown): void;
}

/** Where a module takes part in every fight. */
interface FightHooks<App> {
  /** What the rules are given, in place of the definitions as the story typed them. */
  deriveDefinitions?(app: App, definitions: Definitions): Definitions;
  /** The same for one fighter under these rules. */
  deriveFighter?(app: App, ruleset: Ruleset, id: string, given: Options): Options;
  /** The ids and options that a fight's own stand for. `start` is given as the fight begins, and not before. */
  lineUp?(app: App, fight: Lineup, start?: Start): Lineup | undefined;
  /** For the tools: each fight that this one may turn out to be, if it is drawn by chance. */
  alternatives?(app: App, fight: Lineup): Lineup[] | undefined;
  /** Shows something in place of a fight that cannot be had now, and returns true. */
  standsIn?(app: App, outlet: Outlet, call: FightCall, key: string): boolean;
  /** The rules that a fighter is under between fights. */
  rulesOf?(app: App, id: string): string | undefined;
  keptVariable?(app: App, name: string): KeptVariable | undefined;
  /** Options that take the place of those that the story gave a fighter. */
  resolveFighter?(app: App, ruleset: Ruleset, id: string, given: Options): Options;
  /** Throws whatever would stop the fight from starting. */
  validateFight?(app: App, ruleset: Ruleset, setup: FightSetup, position: Pick<Match, 'config' | 'state'>): void;
  /** Comes between a macro and its game, and calls `arrival.show` when the reader may go on. */
  arrive?(app: App, outlet: Outlet, arrival: Arrival): void;
  /** The visits ahead of this one are about to be forgotten. The game with the key `replayed` is being played again. */
  futureDropped?(app: App, future: FutureVisit[], replayed?: string): void;
  /** The module's part of the saved fight. */
  fightBegins?(app: App, ruleset: Ruleset, setup: FightSetup): Partial<SavedFight>;
  /** Asked after each fighter's turn. `events` are those that the story has yet to hear of. */
  interrupt?(app: App, game: Game, fight: FightStart, match: Match, events: readonly FightEvent[]): Pause | undefined;
  /** The match, with what the story has brought into its reach since the last choice. */
  widenMatch?(app: App, fight: SavedFight): Match | undefined;
  /** By seat, how far the story has moved Health since the last choice. */
  healthChanges?(app: App, game: Game, fight: SavedFight): [Seat, number][];
  /** Events that write a move's results to story variables. `fight` has the match as the move left it. */
  writesAfterMove?(app: App, game: Game, fight: SavedFight): FightEvent[];
  writtenLine?(app: App, moment: Moment, circumstances: Circumstances, memory: FlavorMemory): Line | null;
  /** The markup of a built-in line, which the author may have reworded, as it is to be rendered. */
  prepareLine?(markup: string): string;
  /** The log without what the reader has asked not to see. */
  filterLog?(app: App, log: SavedEntry[]): SavedEntry[];
  /** The reader follows a link: one of the passage's own, or else one of the sidebar's or a script's. */
  leavesPassage?(app: App, isOwnWay: boolean): void;
  /** What a move adds to the fight before it is saved. The last move's `fight` has its result. */
  fightMoves?(app: App, fight: SavedFight, events: readonly FightEvent[]): SavedFight;
  /** Once, before `:fightend`, in whichever passage the reader is. */
  fightEnds?(app: App, fight: SavedFight): void;
  extendPage?(app: App, shown: ShownFight, fight: SavedFight, page: FightPage): FightPage;
  /** Buttons that take the players' own words out of the story. */
  exportFight?(app: App, read: () => SavedFight, notify: (message: string) => void): Action[];
  /** What the author sees under a fight in test mode. */
  testPanel?(app: App, into: HTMLElement, call: FightCall): void;
}

export type Lineup = Pick<Call, 'ids' | 'options'>;

export type Start = 'first' | 'rematch';

/** A saved fight as far as it is known before the first turn. */
export type FightStart = Pick<SavedFight, 'people'> & Partial<SavedFight>;

export interface Module<App> extends RulesetExtender, FightHooks<App> {
  rulesets?: Ruleset[];
  /** The id of the rules for a `<<fight>>` that names none: one with no `vs`, and one with it. */
  defaultRules?: { plain?: string; sided?: string };
  kinds?: Record<string, Kind<App>>;
  macros?: Record<string, Macro<App>>;
  /** By macro, the options that it adds to one that is not its own. */
  options?: Record<string, OptionTable>;
  /** Members of `setup.haymaker`. */
  api?(app: App): object;
  unseenAdventure?(app: App): UnseenAdventure;
  words?: Words;
  /** By field of `$haymaker`, the shape that its code relies on. */
  savedShapes?: Record<string, GenericSchema>;
  /** Components that it adds to the fight's screen. */
  fightParts?: FightParts;
  /** What `<<createfighter>>` asks for its game: by option, the values to pick from. */
  creationQuestions?: Record<string, readonly string[]>;
  /** The keys of the words with which `<<prematch>>` explains its game. */
  primer?: string[];
}

/**
 * When a story carries a module. Its module.ts exports this as `packing`, for the builder alone. Whatever this says,
 * a story carries the modules whose macros, rules, options or flavor tags it uses, and those that they import.
 */
export interface Packing {
  /** The smaller files to paste that have it. haymaker.js has every module. */
  pastedIn: ('battles' | 'duels')[];
  /** It is carried if this matches one of the story's Haymaker macros, given as `name arguments`. */
  signs?: RegExp;
  /** Its signs count only in a story that carries one of these modules. A part has the module that it is in. */
  signsCountWith?: string[];
  /** It is carried if the story has a flavor passage, or rewords the built-in lines. */
  isForFlavor?: boolean;
  /** Only the writers' tools need it, so a page that is built for readers never has it. */
  isForWriters?: boolean;
}
