import type { Seat } from './fighter';

/** What a ruleset wants shown. Every string is plain text, already translated. */
export interface Screen {
  /** Where the fight stands: "Round 3". */
  status: string;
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
}

export interface Card {
  /** The first is the fighter's Health, or what stands for it. */
  meters: Meter[];
  stats: { label: string; value: string | number }[];
  /** "Cornered", "+1 next roll". */
  states: string[];
  dice?: Die[];
  out?: boolean;
}

export interface Meter {
  label: string;
  value: number;
  max: number;
  /** Drawn as separate pips rather than a bar. */
  pips?: boolean;
}

export interface Die {
  /** Null while hidden, and then drawn as a closed fist. */
  face: number | null;
  sides: number;
  spent?: boolean;
}

export interface Room {
  /** From `-size`, the first fighter's wall, to `size`, the second's. */
  position: number;
  size: number;
  /** The same in words. */
  label: string;
}

export interface Reveal {
  /** Changes with each new reveal, which is when it is animated. */
  key: string | number;
  sides: { seat: Seat; die?: Die; label: string; won?: boolean }[];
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
  hint?: string;
  die?: Die;
  /** Why it cannot be chosen now. */
  unavailable?: string;
}
