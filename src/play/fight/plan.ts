import type { FightSetup } from '../../kernel/fighter';
import type { Options } from '../../kernel/options';
import type { Action } from '../../view/fight-page';
import type { Ending, FinishedFight, SavedFight } from '../saving/format';

export type Rematched = Pick<SavedFight, 'undo' | 'written'>;

/** All that a move needs to know of the macro that shows its fight. */
export interface FightEnding {
  /** The options of `<<fight>>`, defaults filled in. */
  options: Options;
  /** Makes the ending count in the story: once, before `:fightend`. What it returns is saved with the fight. */
  ended(fight: FinishedFight): Pick<SavedFight, 'untilLeaving' | 'undo' | 'written' | 'endedIn'>;
}

/** What the macro that shows a fight decides about it. It is made anew each time the passage runs. */
export interface FightPlan extends FightEnding {
  key: string;
  /** The passage, if a link or a dialog revealed the fight after the passage was shown. */
  revealedIn?: string;
  /** Called when a new fight starts. `last` is the one that it is a rematch of. */
  setup(last?: Rematched): FightSetup;
  /** The buttons of a finished fight. `again` starts it anew in the same place. */
  exits(result: Ending, again: () => void): Action[];
}
