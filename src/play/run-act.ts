import type { App } from './app';
import { withActsHeld } from './held-acts';
import { showChanges } from './story-values';

/** Runs an act now, and shows what it did; or else when the move that is under way has finished. */
export function runAct(app: App, work: () => void): void {
  const held = app.heldActs;
  if (held?.visit === app.host.currentVisit()) return void held.acts.push(work);
  app.host.once(() => {
    withActsHeld(app, work);
    app.fightOnPage?.redraw();
    showChanges(app);
  });
}
