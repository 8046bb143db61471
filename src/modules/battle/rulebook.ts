/** A config made runnable: its formulas are closures, and its ids have been looked up. It is never saved. */
import type { Formula as AnyFormula, Scope as FormulaScope } from '../../formula/compile';
import type { Distribution } from '../../formula/dice-chances';
import type { Memo } from '../../formula/memo';
import type { Emit } from './events';
import type { Battler, Config, State, Stat, Trigger, Verdict } from './types';

/** A battle in play. */
export interface Battle {
  book: Rulebook;
  state: State;
  dice: FormulaScope['dice'];
  emit: Emit;
}

/** What a formula is worked out for. */
export interface Scope extends FormulaScope {
  book: Rulebook;
  state: State;
  actor: Battler;
  target: Battler;
  roll: number;
  against: number;
  bonus: number;
  damage: number;
  critical: number;
  hit: number;
  stat: number;
  difficulty: number;
  /** The place in `stats` of the one that a saving throw is made with. */
  savedWith: number;
  /** The statuses that are being looked into, none of which can depend on itself; and how deep the stats go. */
  within: readonly Status[];
  depth: number;
}

export type Formula = AnyFormula<Scope>;

export interface Amount {
  /** A place in `stats`. */
  stat: number;
  amount: Formula;
}

export interface Affinities {
  resists: readonly string[];
  weak: readonly string[];
  immune: readonly string[];
}

export interface Status extends Affinities {
  id: string;
  gear: boolean;
  /** The stock status that it is, or is a copy of. */
  stock?: string;
  turns: number;
  stacks: number;
  damage?: Formula;
  heal?: Formula;
  skip?: Formula;
  when?: Formula;
  until?: string;
  covers: boolean;
  lasts: boolean;
  boosts: Amount[];
  grants: string[];
}

/** What a maneuver, or `<<affect>>`, does to one on whom it lands. */
export interface Effects {
  damage?: Formula;
  type?: string;
  heal?: Formula;
  restores: Amount[];
  inflicts: string[];
  chance?: Formula;
  cures: string[];
  summons: { kind: number; count: Formula }[];
  leaves: boolean;
}

/** What came of a roll to hit. `answer` is the other's, in a clash. */
export interface Aim {
  verdict: Verdict;
  answer: Verdict;
  roll: number;
  against: number;
}

export interface Maneuver extends Effects {
  id: string;
  target: string;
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
  drain: number;
  weight: number;
  show?: string;
  save?: Amount;
  bonus?: Formula;
  roll: Formula;
  hit: Formula;
  critical: Formula;
  fumble: Formula;
  harm: Formula;
  backlash?: Formula;
  /** Whether there is a roll to hit, and whether the target rolls too. */
  rolls: boolean;
  opposed: boolean;
  /** Whether `critical` reads `hit`, and so is tried again for a blow that hits. */
  critsOnHit: boolean;
  /** A reaction that changes the wound which set it off. */
  reworks: boolean;
  /** A reaction that comes before the wound: one that changes it, or a shield. */
  forestalls: boolean;
  onlyHeals: boolean;
  /** Whether it does anything to its target but damage. */
  hasEffects: boolean;
  /** Whether the roll is read again after it has been judged. */
  keepsRoll: boolean;
  /** By seat, the option that aims it there. */
  options: string[];
  aims: Memo<Distribution<Aim>>;
  harms: Memo<Distribution<{ damage: number; harm: number }>>;
}

/** A stat of one kind of fighter. */
export interface Source {
  /** For a pool, where it starts. */
  value: Formula | number;
  /** The story variable that a pool is. */
  variable?: string;
  max?: Formula | number;
  startsFull?: boolean;
  /** Whether the fighter says so, and not the ruleset's default. */
  given: boolean;
}

export interface Kind extends Affinities {
  id: string;
  stats: Source[];
  maneuvers: Maneuver[];
  reactions: Maneuver[];
  /** What a fighter with no `attacks` has on the reader's side, where that differs. */
  asHero?: Maneuver[];
  bonus?: Formula;
  /** Ids, and story variables that hold more of them. */
  has: string[];
  lists: string[];
  drops: { variable: string; amount: Formula }[];
  tactics: string;
  aim?: string;
  /** A story variable that holds their name. */
  nameIn?: string;
}

export interface Rulebook {
  config: Config;
  stats: Stat[];
  /** How many of the stats are pools. */
  pools: number;
  order: Formula;
  fleeChance: Formula;
  save?: Formula;
  /** The rows of a blow, as the ruleset has them. */
  rows: [keyword: string, formula: Formula][];
  criticalDice: number;
  clash: boolean;
  partingBlow: boolean;
  kinds: Kind[];
  /** A plain attack is under `plainAttackOf` its fighter. */
  maneuvers: Map<string, Maneuver>;
  statuses: Map<string, Status>;
  counts: Formula[];
  supplies: string[];
  /** Every expression that is asked of the story, and those that must be figures from the start. */
  asks: string[];
  needs: string[];
  /** Every formula of the fight, and every name that one reads, without its owner. */
  formulas: Formula[];
  reads: Set<string>;
  /** Whether anyone can react, and whether a reaction can raise a shield, after which a blow is judged again. */
  reacts: boolean;
  rejudges: boolean;
  /** What each option stands for. */
  choices: Map<string, { maneuver: Maneuver; target: number }>;
}
