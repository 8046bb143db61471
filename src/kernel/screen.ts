import type { Person, Seat } from './fighter';
import type { Say, Words } from './words';

export const LOOKS = ['panel', 'prose'] as const;
export type Look = (typeof LOOKS)[number];

/** The parts that an author may leave out, in either look. */
export const HIDEABLE = ['stage', 'chances', 'stats'] as const;
export type Hideable = (typeof HIDEABLE)[number];

/** What a ruleset wants shown. Every string is plain text, already translated. */
export interface Screen {
  /** Where the fight stands: "Round 3". */
  status: string;
  /** What the reader is fighting for, where that is not just to win. */
  goal?: string;
  /** One for each seat, in seat order. */
  cards: Card[];
  room?: Room;
  /** The dice and picks of the latest reveal. */
  reveal?: Reveal;
  /** A reminder of the rules, such as what beats what. */
  legend?: string[];
  /** Things that only this seat knows. */
  notes?: string[];
  prompt: string;
  toggles?: ToggleGroup[];
  choices: Choice[];
  /** What the winners take away, a line each: "Gold +7". */
  spoils?: string[];
  /** The levels that it has brought, a sentence each. */
  growth?: string[];
}

/** A fight's own rules. */
export interface RulesText {
  sections: { heading: string; lines: string[] }[];
  /** Each word on a card or a button that needs explaining, spelt as it is there. */
  terms: { term: string; meaning: string }[];
}

export interface Card {
  /** The first is the fighter's Health, or what stands for it. */
  meters: Meter[];
  stats: { label: string; value: string | number }[];
  /** "Cornered", "+1 next roll". */
  states: string[];
  dice?: Die[];
  out?: boolean;
  /** 0 is the reader's side. Cards that have one are drawn as two parties. */
  side?: number;
  /** Where fighters act one at a time. */
  turn?: 'now' | 'next';
  /** Their place in the order of the turns to come, from 0. */
  place?: number;
  /** They stand in the back row. */
  back?: boolean;
  effects?: CardBadge[];
  /** Makes the card a button that aims the choices at this fighter. `draft` is as a Toggle's. */
  target?: { picked: boolean; draft: string[] };
  /** They have left the fight, or have yet to step in. `states` says which. */
  absent?: boolean;
  /** They are among their side's reserves, which are drawn small and apart. */
  benched?: boolean;
  /** They join later in the move that is being shown. Their place is kept, and they are not seen. */
  awaited?: boolean;
}

/** Something that a fighter bears, or has announced. */
export interface CardBadge {
  kind: 'status' | 'gear' | 'windup';
  /** Also its term in the rules: "Poison". */
  label: string;
  /** How many are left, or for a windup how many until it lands. */
  turns?: number;
  stacks?: number;
}

export interface Meter {
  label: string;
  value: number;
  max: number;
  /** Drawn as separate pips rather than a bar. */
  pips?: boolean;
  /** While a move is being shown, what it will have come to. A screen reader is told only this. */
  settled?: Meter;
}

export interface Die {
  /** Null while hidden, and then drawn as a closed fist. */
  face: number | null;
  sides: number;
  spent?: boolean;
}

interface Room {
  /** From `-size`, the first fighter's wall, to `size`, the second's. */
  position: number;
  size: number;
  /** The same in words. */
  label: string;
}

export interface Reveal {
  /** Changes with each new reveal, which is when it is animated. */
  key: string | number;
  sides: { seat: Seat; die?: Die; dice?: Die[]; label: string; won?: boolean }[];
}

/** Switches that shape the choices, such as powers and targets. They are not part of the fight's state. */
export interface ToggleGroup {
  label: string;
  toggles: Toggle[];
}

export interface Toggle {
  label: string;
  hint?: string;
  on: boolean;
  /** The whole draft as it will be once this is pressed. */
  draft: string[];
  /** Why it cannot be pressed now. */
  unavailable?: string;
}

export interface Choice {
  /** One of the seat's `options`, unless it is unavailable. */
  option: string;
  label: string;
  /** The one figure that matters most: "64% to hit". */
  figure?: string;
  /** What it uses up: "3 Mana", "2 left". */
  cost?: string;
  /** Choices with the same group may be folded under it: "Items". */
  group?: string;
  hint?: string;
  die?: Die;
  /** Why it cannot be chosen now. */
  unavailable?: string;
}

/** What `present` and `describe` need to write sentences. */
export interface Telling {
  say: Say;
  /** By seat. */
  names: readonly string[];
  /** For `explain`: whether the reader has asked for formulas, and what the author keeps from them. */
  showDice?: boolean;
  hide?: readonly Hideable[];
  /** For the grammar of sentences, which is English without them. */
  people?: readonly Person[];
  words?: Words;
}
