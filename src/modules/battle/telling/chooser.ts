import type { Seat } from '../../../kernel/fighter';
import type { Choice } from '../../../kernel/screen';
import type { Rulebook } from '../rulebook';
import type { State } from '../types';
import type { BattleWording } from './battle-wording';

/** Who is choosing, and whom they have picked. */
export interface Chooser {
  book: Rulebook;
  state: State;
  seat: Seat;
  wording: BattleWording;
  /** Out of these, the one that a maneuver would be aimed at. Unless the reader says otherwise, it is one of `fitting`. */
  pick(targets: Seat[], fitting?: Seat[]): Seat;
}
export type Figures = Pick<Choice, 'figure' | 'hint'>;
