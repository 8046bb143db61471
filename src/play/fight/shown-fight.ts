import type { Seat } from '../../kernel/fighter';
import type { FightPage } from '../../view/fight-page';
import type { FightDisplay } from '../outlet';
import type { SavedFight } from '../saving/format';
import type { FightAction, FightPlan, FightSession, Move } from '../session';

/** One showing of a fight: what is on the page and is deliberately not saved, and the ways to act on the fight. */
export interface ShownFight {
  plan: FightPlan;
  session: FightSession;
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
  move(move: Move): void;
  /** Makes a move at once, in place of any that is waiting: Give up and Stop never wait. */
  moveNow(move: Move): void;
  /** Leaves the fight as it was drawn, by an exit or for the passage that it waits for. */
  leave(drawn: SavedFight, action: FightAction): void;
}
