import type { FightEvent } from '../kernel/fight';
import type { FightSetup, Seat } from '../kernel/fighter';
import type { Options } from '../kernel/options';
import type { Action } from '../view/fight-page';
import type { MoveRecorder } from './fight/move-recorder';
import type { Ending, FinishedFight, SavedFight } from './saving/format';

/** A game with no screen. The page draws its actions as buttons; a test or a tool picks from the same list. */
interface Session<State, Action, Event> {
  /** Undefined before the game starts, and after the reader has gone on from it. */
  state(): State | undefined;
  /** Everything that may be done now. */
  actions(state: State): Action[];
  /** Saves what the action does, and returns what happened. One that is not allowed does nothing. */
  apply(state: State, action: Action): Event[];
}

/** An action that the rules play. `next` and `skip` are for a fight that has no person left in it. */
export type Move =
  | { type: 'choose'; seat: Seat; option: string }
  | { type: 'give-up' | 'call-draw'; seat: Seat }
  | { type: 'next' | 'skip' | 'stop' };

/** `follow` goes to the passage that a paused fight waits for. An `exit` is Continue or Rematch. */
export type FightAction = Move | { type: 'follow' } | { type: 'exit'; id: string; label: string };

export interface FightSession extends Session<SavedFight, FightAction, FightEvent> {
  /** Starts the fight, unless it is saved already. `last` is an older one, of which it is the rematch. */
  open(last?: Rematched): void;
  /** Takes in what the story has changed since the last action. */
  sync(): void;
}

export type Rematched = Pick<SavedFight, 'undo' | 'written'>;

/** All that a move needs to know of the macro that shows its fight. */
export interface FightEnding {
  /** The options of `<<fight>>`, defaults filled in. */
  options: Options;
  /** Only a fight that is on a page has one. */
  recorder?: MoveRecorder;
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
