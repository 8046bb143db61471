/** How a maneuver is acted out. None of it bears on the rules. */
import type { Seat } from './fighter';
import { choice, text, type OptionTable, type Options } from './options';

const ACTINGS = ['slash', 'shot', 'burst', 'glow'] as const;
export type Acting = (typeof ACTINGS)[number];

export const SOUND_NAMES = ['hit', 'critical', 'miss', 'heal', 'fall', 'win', 'lose', 'level'] as const;
export const isBuiltInSound = (name: string): boolean => SOUND_NAMES.some((each) => each === name);

export const ACTING_OPTIONS: OptionTable = { effect: choice(ACTINGS), sound: text() };

export interface ManeuverLook {
  effect?: Acting;
  /** The id of an audio track, or the name of a built-in sound. */
  sound?: string;
}

export const lookOf = ({ effect, sound }: Options = {}): ManeuverLook => ({
  effect: ACTINGS.find((each) => each === effect),
  sound: sound?.toString(),
});

/** What a fighter sets out to do. */
export interface Deed extends ManeuverLook {
  actor: Seat;
  target?: Seat;
  /** The type of its damage, which colours it. */
  type?: string;
  /** It comes in the middle of another's blow, as a parry does, and is shown with that. */
  isWithin?: boolean;
}
