/** When the story's own acts on a fight take effect. */
import { Mistake } from '../kernel/mistake';
import type { App } from './app';

/** Each may set off flavor that asks for another, so there must be an end to it. */
const MOST_IN_A_ROW = 50;

/** Runs a move. What flavor and event handlers ask for meanwhile waits until the move is whole. */
export function withActsHeld(app: App, move: () => void): void {
  const outer = app.heldActs;
  const visit = app.host.currentVisit();
  if (outer?.visit === visit) return move();
  const acts: (() => void)[] = [];
  app.heldActs = { visit, acts };
  try {
    move();
    for (let done = 0; acts.length; done++) {
      if (done === MOST_IN_A_ROW)
        throw new Mistake(
          `<<affect>> ran ${MOST_IN_A_ROW} times in a row. Take it out of the flavor or the handler that it sets off.`,
        );
      acts.shift()?.();
    }
  } finally {
    app.heldActs = outer;
  }
}
