import type { FightSetup } from '../../src/core/fighter';
import type { Options } from '../../src/core/options';
import type { Action } from '../../src/ui/fight-page';
import type { FinishedFight, SavedFight } from './saved-fight';

/** What the macro that shows a fight decides about it. It is made anew each time the passage runs. */
export interface FightPlan {
  key: string;
  /** The passage, if a link or a dialog revealed the fight after the passage was shown. */
  revealedIn?: string;
  /** The options of `<<fight>>`, defaults filled in. */
  options: Options;
  /** Called when a new fight starts. `last` is the one that it is a rematch of. */
  setup(last?: SavedFight): FightSetup;
  /** The buttons of a finished fight. `again` starts it anew in the same place. */
  exits(fight: FinishedFight, again: () => void): Action[];
  /** Makes the ending count in the story: once, before `:fightend`. What it returns is saved with the fight. */
  ended(fight: FinishedFight): Pick<SavedFight, 'fleeting' | 'undo'>;
}
