import type { FightSetup } from '../../src/core/fighter';
import type { Options } from '../../src/core/options';
import type { FightResult } from '../../src/core/result';
import type { Action } from '../../src/ui/fight-page';
import type { SavedFight } from './saved-fight';

/** What the macro that shows a fight decides about it. It is made anew each time the passage runs. */
export interface FightPlan {
  key: string;
  /** The options of `<<fight>>`, defaults filled in. */
  options: Options;
  /** Called when a new fight starts, so that a rematch sees the xp of the last. */
  setup(): FightSetup;
  /** The buttons of a finished fight. `again` starts it anew in the same place. */
  exits(fight: SavedFight, again: () => void): Action[];
  /** Called once, as the fight ends, before `:fightend`. It returns whether the fight lasts only until the reader leaves. */
  ended(result: FightResult): boolean;
}
