import type { Seat } from '../../kernel/fighter';
import type { Game, Match, Progress } from '../../kernel/match';
import type { FightPage } from '../../view/fight-page';
import type { FightDisplay } from '../outlet';
import type { SavedFight } from '../saving/format';
import type { FightPlan } from './plan';

export type Move = (game: Game, match: Match) => Progress;

/** One showing of a fight: what is on the page and is deliberately not saved, and the ways to act on the fight. */
export interface ShownFight {
  plan: FightPlan;
  display: FightDisplay;
  /** Counts the fights shown here, so that a rematch gets a new log. */
  bout: number;
  /** Who has said that they hold the device. After a reload nobody has, so no secret shows. */
  holder: Seat | null;
  draft: string[];
  exporting: boolean;
  notice?: string;
  /** What the reader must answer before anything else. */
  question?: FightPage['question'];
  fight(): SavedFight;
  /** Makes a change, and redraws. */
  change(edit: () => void, options?: { redraw: boolean }): void;
  /** Makes a move once the computer has thought. Until then, it takes no other. */
  move(make: Move): void;
  /** Makes a move at once, in place of any that is waiting: Give up and Stop never wait. */
  moveNow(make: Move): void;
  restart(): void;
}
