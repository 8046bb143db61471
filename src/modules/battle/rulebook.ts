/** A config made runnable: its formulas are closures, and its ids have been looked up. It is never saved. */
import type { Cause } from '../../character/events';
import type { Amount, CharacterRules, CharacterSheet, Formula, Scene, Scope } from '../../character/rules';
import type { Phrase } from '../../character/wording';
import type { Distribution } from '../../formula/dice-chances';
import type { TrieMemo } from '../../formula/trie-memo';
import type { Beat } from '../../kernel/beat';
import type { Emit } from '../../kernel/fight';
import type { Seat } from '../../kernel/fighter';
import type { RulesText, Screen } from '../../kernel/screen';
import type { BattleEvent } from './events';
import type { BattleWording } from './telling/battle-wording';
import type { Battler, BlowVerdict, Config, Counter, ManeuverInPlay, State, Trigger } from './types';

/** A battle in play. */
export interface Battle extends Scene<Rulebook, State> {
  emit: Emit<BattleEvent>;
  absorb(seat: Seat, damage: number): number;
}

export type BattleScope = Scope<Rulebook, State>;

/** A maneuver, or `<<affect>>`, as it reaches one target. */
export interface Hit {
  actor: Seat;
  target: Seat;
  /** For formulas. It has the facts of the blow. */
  scope: Scope;
  cause: Cause;
  /** The target has made a saving throw, which keeps statuses off. */
  resisted: boolean;
  /** How many stacks of each status it gives; 1 unless set. */
  stacks?: number;
  /** The statuses come first, since they move a maximum, and healing follows. */
  healsLater?: boolean;
}

/** When an effect acts, in this order. A hook that takes a `Scene` works between fights too. */
export interface Hooks {
  /** Why its user cannot use the maneuver: the key of a word, less `why.`. */
  obstacle?(state: State, user: Battler): string | undefined;
  /** As the maneuver is paid for. */
  onUse?(battle: Battle, user: Seat): void;
  /** After each try's wound or miss, before reactions to it. `scope.damage` is the Health that it took. */
  onWound?(scene: Scene, hit: Hit): void;
  /** These four are for a try that lands. The first goes third if a status of the maneuver's moves a maximum. */
  changePools?(scene: Scene, hit: Hit): void;
  beforeStatuses?(scene: Scene, hit: Hit): void;
  giveStatuses?(scene: Scene, hit: Hit): void;
  afterHit?(battle: Battle, hit: Hit): void;
  /** After each try, hit or miss. */
  afterTry?(battle: Battle, hit: Hit): void;
  /** Once, after all its tries, unless the fight is decided. `<<affect>>` has no `maneuver`. */
  afterManeuver?(battle: Battle, user: Seat, maneuver?: string): void;
}

/** What opponents know of an effect. `shrewd` also plays it, and weighs the pools, statuses and counters that result. */
interface Worth {
  /** Whether it can do anything to the scope's target. No tactics pick a maneuver that cannot. */
  isOfUse(scope: BattleScope, maneuver: Maneuver): boolean;
  /** Whether it could win a fight for a side whose blows do no damage. */
  canWin: boolean;
  /** The Health that it gives. */
  healing?: Formula;
  /** The mean damage that it adds to a blow which lands so. */
  extraDamage?(scope: BattleScope, verdict: BlowVerdict): number;
  /** The statuses that it gives. */
  statuses?: string[];
  /** The mean number of turns for which its `obstacle` holds after each use. */
  turnsBetweenUses?: number;
}

/** One maneuver at one fighter, for a button to preview. `answeredHarm` is that of the blow which a reaction answers. */
export interface Attempt {
  book: Rulebook;
  state: State;
  pair: [actor: Seat, target: Seat];
  maneuver: Maneuver;
  answeredHarm: number;
}

/** One effect of one maneuver or `<<affect>>`, as its file in effects/ compiles it. */
export interface Effect {
  does: Hooks;
  /** Its part of a button's hint. There is an attempt for each target. */
  hint(wording: BattleWording, attempts: Attempt[]): Phrase[];
  /**
   * Its part of the maneuver's sentence in Rules. `phrase` says what a formula comes to, or gives the `results` that the
   * effect has found for it. There is an attempt for each user and target, or none where figures cannot be given.
   */
  rules(
    wording: BattleWording,
    phrase: (formula: Formula, results?: number[]) => string,
    attempts: Attempt[],
  ): Phrase[];
  worth: Worth;
  /** It befalls the user, so its hint comes after the target is named. */
  isOnUser?: boolean;
  /** The hint of a button that can do nothing, in place of "no effect". */
  idleHint?(wording: BattleWording): string[];
  /** The part of the sentence in Rules that it follows; `hits` unless given. */
  rulesAfter?: 'on' | 'save' | 'harm';
  /** Rules say, of each stat that this names, that it counts in the maneuver. */
  formula?: Formula;
  /** What the blow itself rolls. */
  blow?: { damage: Formula; type?: string };
  /** The pool that it changes, and by how much. */
  pool?: Amount;
  /** Its line in the log names the maneuver, so the use needs no line of its own. */
  logsManeuver?: boolean;
  /** As a reaction to a wound, on one's own side, it comes before the wound. */
  protects?: boolean;
  /** The maneuvers that it plays next, in order. */
  follows?: string[];
}

/** What an effect adds to one status. */
export interface StatusEffect {
  onTurnEnd(battle: Battle, bearer: Seat): void;
  /** Its part of the status's sentence in Rules. */
  rules: Effect['rules'];
  /** For how many of its bearer's turns the status can be expected to last. */
  meanTurns(scope: BattleScope): number;
}

/** A stat, the difficulty of a save with it, and the ruleset's row that says whether that is made. */
export interface SavingThrow extends Amount {
  test: Formula;
}

/** All the effects of one maneuver or `<<affect>>`. */
export interface Effects {
  effects: Effect[];
  /** Those of the effects that have any. */
  hooks: Hooks[];
  healing?: Formula;
  /** The statuses that they give or end. */
  statuses: string[];
}

/** What a `Counter` does while a fighter has it. */
export interface CounterRules {
  /** Its text on their card. */
  label(wording: BattleWording, counter: Counter): Phrase;
  /** How much Health one point is worth to `shrewd`. */
  worth: number;
  /** What is left of damage that is about to take their Health. */
  absorb?(battle: Battle, seat: Seat, counter: Counter, damage: number): number;
  onTurnStart?(battle: Battle, seat: Seat, counter: Counter): void;
  /** As their maneuver ends: another for them to play in the same turn, from `beginAction`. */
  nextAction?(battle: Battle, seat: Seat, counter: Counter): ManeuverInPlay | undefined;
}

/** One of `FIELD_RULES`, as a fight has it. */
export interface FieldRule {
  /** After each turn, as each round begins, and when the story has changed something between turns. */
  settle?(battle: Battle): void;
  /** Whether the reader's side could win by it without doing damage. */
  canWin?: boolean;
  /** The side that has won by this rule, if one has. */
  winner?(book: Rulebook, state: State): number | undefined;
  /** Whether a fighter is out of this maneuver's reach; with none, out of the reach of most. */
  shelters?(state: State, fighter: Battler, maneuver?: Maneuver): boolean;
  /** Whether a fighter will leave on their next turn. */
  isLeaving?(book: Rulebook, state: State, fighter: Battler): boolean;
  /** A turn's options, given those that it would have had. */
  options?(book: Rulebook, state: State, seat: Seat, usual: string[]): string[];
  /** Plays an option if it is one of its own, and says whether it was. The turn then ends. */
  take?(battle: Battle, seat: Seat, option: string): boolean;
  show?(screen: Screen, book: Rulebook, state: State, wording: BattleWording, legal: readonly string[]): void;
  describe?(event: BattleEvent, wording: BattleWording): Beat | undefined;
  /** Its lines in Rules. `phrase` puts a formula into words. */
  rules(wording: BattleWording, state: State, phrase: (formula: Formula) => string): Phrase[];
  /** What the words that it puts on cards mean. */
  terms?(wording: BattleWording): RulesText['terms'];
  /** For the author, of the fight as it starts. */
  warnings?(battle: Battle): string[];
}

/** What came of a roll to hit. `answer` is the other's, in a clash. */
export interface Aim {
  verdict: BlowVerdict;
  answer: BlowVerdict;
  roll: number;
  against: number;
}

export interface Maneuver extends Effects {
  id: string;
  damage?: Formula;
  type?: string;
  target: string;
  /** Whether it is used on everyone whom it can reach. */
  reachesAll: boolean;
  /** Whether it is used on the other side. */
  hostile: boolean;
  on?: Trigger;
  /** Whether a reaction is a choice, and not simply played. */
  asks: boolean;
  when?: Formula;
  whenNamesTarget: boolean;
  costs: Amount[];
  uses: number;
  supply?: string;
  /** How many of its supply one use takes. */
  takes: number;
  cooldown: number;
  windup: number;
  hits: number;
  weight: number;
  show?: string;
  save?: SavingThrow;
  /** Those that are played after it, in the same turn. */
  follows: string[];
  bonus?: Formula;
  roll: Formula;
  hit: Formula;
  critical: Formula;
  fumble: Formula;
  harm: Formula;
  /** `harm` is just `damage`, and so is not told again. */
  harmIsDamage: boolean;
  /** Whether there is a roll to hit, and whether the target rolls too. */
  rolls: boolean;
  opposed: boolean;
  /** Whether `critical` reads `hit`, and so is tried again for a blow that hits. */
  critsOnHit: boolean;
  /** A reaction that changes the wound which set it off. */
  changesWound: boolean;
  /** A reaction that comes before the wound: one that changes it, or a shield. */
  forestalls: boolean;
  onlyHeals: boolean;
  /** Whether it does anything to its target but damage. */
  changesTarget: boolean;
  /** Nothing can keep its user from it. */
  isFree: boolean;
  /** Whether the roll is read again after it has been judged. */
  keepsRoll: boolean;
  /** By seat, the option that aims it there. */
  options: string[];
  aims: TrieMemo<Distribution<Aim>>;
  harms: TrieMemo<Distribution<{ damage: number; harm: number }>>;
}

/** A maneuver at one fighter, or at `ANYONE`. */
export interface AimedManeuver {
  maneuver: Maneuver;
  target: Seat;
}

/** A sheet, with how its fighters fight. */
export interface FighterKind extends CharacterSheet {
  maneuvers: Maneuver[];
  reactions: Maneuver[];
  /** What they have on the reader's side, with any items. */
  asHero: Maneuver[];
  bonus?: Formula;
  drops: { variable: string; amount: Formula }[];
  tactics: string;
  aim?: string;
}

export interface Rulebook extends CharacterRules {
  config: Config;
  order: Formula;
  fleeChance: Formula;
  save?: Formula;
  /** The rows of a blow, as the ruleset has them. */
  rows: [keyword: string, formula: Formula][];
  criticalDice: number;
  clash: boolean;
  partingBlow: boolean;
  kinds: FighterKind[];
  /** A plain attack is under `plainAttackOf` its fighter. */
  maneuvers: Map<string, Maneuver>;
  /** By the keyword of the effect that keeps them. */
  counters: Record<string, CounterRules>;
  field: FieldRule[];
  /** By the id of the status. */
  statusEffects: Record<string, StatusEffect[]>;
  /** By entrant, how many come. */
  counts: Formula[];
  /** Every expression that is asked of the story, and those that must be figures from the start. */
  asks: string[];
  needs: string[];
  /** Every formula of the fight, and every name that one reads, without its owner. */
  formulas: Formula[];
  reads: Set<string>;
  /** Whether any status covers allies, and whether any grants a maneuver. */
  covers: boolean;
  grants: boolean;
  /** Whether anyone can react, and whether a reaction can raise a shield, after which a blow is judged again. */
  reacts: boolean;
  rejudges: boolean;
  /** What each option stands for. */
  choices: Map<string, AimedManeuver>;
}
