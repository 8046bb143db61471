/** A game with no screen. The page draws its actions as buttons; a test or a tool picks from the same list. */
export interface Session<State, Action, Event> {
  /** Undefined before the game starts, and after the reader has gone on from it. */
  state(): State | undefined;
  /** Everything that may be done now. */
  actions(state: State): Action[];
  /** Saves what the action does, and returns what happened. One that is not allowed does nothing. */
  apply(state: State, action: Action): Event[];
}
