import type { Seat } from '../../src/core/fighter';
import type { Game, Match, Progress } from '../../src/core/match';
import type { FightPlan } from './plan';
import type { SavedFight } from './saved-fight';

export type Move = (game: Game, match: Match) => Progress;

/** One showing of a fight: what is on the page and is deliberately not saved, and the ways to act on the fight. */
export interface Desk {
  plan: FightPlan;
  /** Counts the fights shown here, so that a rematch gets a new log. */
  bout: number;
  /** Who has said that they hold the device. After a reload nobody has, so no secret shows. */
  holder: Seat | null;
  draft: string[];
  exporting: boolean;
  notice?: string;
  fight(): SavedFight;
  /** Makes a change, records it in the story's history, and redraws. */
  change(edit: () => void, options?: { redraw: boolean }): void;
  /** Makes a move once the computer has thought. Until then, it takes no other. */
  move(make: Move): void;
  /** Makes a move at once, in place of any that is waiting: Give up and Stop never wait. */
  moveNow(make: Move): void;
  restart(): void;
}
