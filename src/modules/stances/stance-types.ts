import type { Seat } from '../../kernel/fighter';
import type { Numbers } from './stance-numbers';

export type Stance = 'all-out' | 'careful' | 'defend';
export type PowerId = 'double' | 'reroll' | 'hinder' | 'surge' | 'disarm' | 'heal';
export type Gain = 'hp' | 'ep';
type Phase = 'level' | 'pick' | 'reroll';

/** What cannot change about a fighter during the fight. All of it is public. */
export interface DuelistSheet {
  /** The maximums before any level. */
  hp: number;
  ep: number;
  /** Levels taken in earlier fights. */
  levels: Record<Gain, number>;
  /** Xp or posts, whichever this fight levels by. */
  progress: number;
  weapons: string;
  style: string;
  prize: boolean;
  powers: PowerId[];
  names: Partial<Record<PowerId, string>>;
}

export interface Config {
  rules: Numbers;
  levelling: 'xp' | 'posts';
  /** Reroll is offered in every round, and not only to those who asked to see their die. */
  alwaysAsk: boolean;
  sheets: DuelistSheet[];
}

/** A fighter as everyone sees them. Powers are paid for at the reveal, so nothing here tells of a pick. */
export interface Duellist {
  hp: number;
  maxHp: number;
  ep: number;
  maxEp: number;
  bonus: number;
  armed: boolean;
  /** Those whose Disarm still holds. */
  disarmedBy: Seat[];
  levels: Record<Gain, number>;
  rounds: number;
  /** 0 while standing. Those who fell later have a higher number. */
  fell: number;
}

export interface StancePick {
  stance: Stance;
  /** Powers are aimed at the first. */
  targets: Seat[];
  /** Until the die is seen, Reroll here only asks to see it. */
  powers: PowerId[];
}

/** A pick and its die, secret until the reveal. */
interface RolledPick extends StancePick {
  seat: Seat;
  face: number;
  sides: number;
  /** The face that a Reroll replaced. */
  first?: number;
  /** The HP that a power gave back at the reveal. */
  healed?: number;
}

/** One fighter's part in a revealed round. */
export interface Act extends RolledPick {
  bonus: number;
  penalty: number;
  total: number;
  /** Damage to each target. */
  dealt: number[];
  /** The bonus for the next round. */
  earned: number;
  taken: number;
  hp: number;
  maxHp: number;
  /** Still has a weapon in hand once powers have acted. */
  wields: boolean;
  rearmed: boolean;
}

export interface State {
  turns: number;
  phase: Phase;
  fighters: Duellist[];
  secrets: RolledPick[];
  last: Act[];
  /** The latest fighter to go out gave up. */
  conceded: boolean;
}

export interface View {
  seat: Seat | null;
  turns: number;
  phase: Phase;
  over: boolean;
  rules: Numbers;
  levelling: Config['levelling'];
  alwaysAsk: boolean;
  fighters: (Duellist & { sheet: DuelistSheet; progress: number; unspent: number; place: number })[];
  last: Act[];
  /** The viewer's own pick and die, while they may reroll. */
  own: RolledPick | null;
}

export type Event = { type: 'round'; acts: Act[] } | { type: 'level'; seat: Seat; gain: Gain; hp: number; ep: number };
