import type { Dice } from '../../kernel/dice';
import type { Emit, Outcome } from '../../kernel/fight';
import type { Seat } from '../../kernel/fighter';
import type { Numbers, Stage } from './fists-constants';

export interface Config {
  /** By seat: a technique's id, "roll" or "none". Null leaves it to the fighter. Only whether it is null is public. */
  techniques: (string | null)[];
  spectators: boolean;
  /** Absent unless the author changed a number: read it through `numbersOf`. */
  rules?: Numbers;
}

/** What everyone can see of a fighter. */
interface OpenSide {
  wins: number;
  /** The techniques announced so far. Only a Mirror can have two. */
  shown: string[];
  /** Their technique has been used in the open, so they have none left. */
  done: boolean;
  /** How each spent Hand ended up, or null if it was never revealed. */
  played: (number | null)[];
  /** Added to this round's Hand. */
  bonus: number;
  /** This round's Hand is rerolled as the best of so many dice, unless it is 0. */
  bestOf: number;
  /** The number claimed for this round's Hand, or 0. */
  claim: number;
}

/** What only the fighter knows. */
export interface SecretSide {
  technique: string;
  spent: boolean;
  /** The dice not yet picked. */
  pool: number[];
  /** The face of the die picked this round, or 0. */
  hand: number;
  /** The opponent's technique, once found out. */
  learned: string | null;
  /** They saw the opponent cheat. */
  spotted: boolean;
  /** The latest change this round to a die that nobody else can see. */
  changed: [from: number, to: number] | null;
}

export interface Side extends OpenSide, SecretSide {
  /** Their technique is in force this round. */
  active: boolean;
  /** They announced it at the stage just past, so it may be answered. */
  fresh: boolean;
  /** The numbers that came with their use of it. */
  args: number[];
  /** The Hand that they hold is not the one they picked, and they have not seen it. */
  blind: boolean;
  /** Their Hand beats any that is not also unbeatable. */
  unbeatable: boolean;
  yielded: 'forfeit' | 'cede' | null;
  nextBonus: number;
  nextBestOf: number;
  cheated: { round: number; from: number; to: number } | null;
  caught: 'call-out' | 'crowd-call' | null;
}

export type FistsEnding = 'take' | 'tie' | 'forfeit' | 'cede';

/** The Hands of the latest round to get as far as showing them, or to end unseen. */
export interface Showdown {
  round: number;
  faces: (number | null)[];
  bonuses: number[];
  /** Null until the round is decided. */
  ending: FistsEnding | null;
  winner: Seat | null;
}

export interface State {
  turns: number;
  stage: Stage;
  sides: Side[];
  /** One fighter has copied the other, so both are known to hold the same technique. */
  twins: boolean;
  /** The lower total takes this round. */
  reversed: boolean;
  showdown: Showdown | null;
  outcome: Outcome | null;
}

export interface View {
  seat: Seat | null;
  turns: number;
  stage: Stage;
  spectators: boolean;
  rules: Numbers;
  twins: boolean;
  showdown: Showdown | null;
  /** `held` counts the dice in their fists. `inForce` is the technique they announced this round, unless cancelled. */
  sides: (OpenSide & { held: number; inForce: string | null })[];
  /** Null for an onlooker. */
  own: SecretSide | null;
}

export type Event =
  | { type: 'technique'; seat: Seat; technique: string }
  | { type: 'claim' | 'reroll'; seat: Seat; face: number }
  | { type: 'challenge' | 'best-of' | 'swap' | 'victory' | 'call-out' | 'crowd-call'; seat: Seat }
  | { type: 'reveal'; faces: number[] }
  | RoundEvent
  | { type: 'sudden-death' }
  | { type: 'confession'; seat: Seat; round: number; from: number; to: number };

export interface RoundEvent extends Showdown {
  type: 'round';
  ending: FistsEnding;
  /** Who took the round, or gave it up. In a tie it is either fighter, by turns. */
  seat: Seat;
  /** What that fighter was seen to have in force. */
  technique: string | null;
  wins: number[];
  /** By seat, the technique that each was seen to have in force. */
  techniques: (string | null)[];
  /** The technique that set the usual order of totals aside, if one did. */
  overruledBy: 'death-art' | 'fortunes-reversal' | null;
}

/** An option taken apart: see `readMove`. */
export interface FistsMove {
  /** The place in the Pool of the die picked as the Hand. */
  hand?: number;
  verb?: string;
  args: number[];
}

/** All that one stage of the match works with. */
export interface StageContext {
  config: Config;
  rules: Numbers;
  state: State;
  /** By seat. */
  moves: FistsMove[];
  dice: Dice;
  emit: Emit<Event>;
}
