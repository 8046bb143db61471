/** Back shows an older fight as its result alone. */
import type { App } from '../app';
import type { Outlet } from '../outlet';
import { pressIn } from '../press';
import { passageOf } from '../resuming/games';
import type { PastFight } from '../saving/format';
import { readSaved } from '../saving/saved';
import type { FightPlan } from './plan';
import { showFight } from './show-fight';
import { beginFight } from './turn';

/** On a revisit it is this passage's fight, whatever the arguments have come to this time. */
export function pastFightFor(app: App, { key, revealedIn }: FightPlan): PastFight | undefined {
  const { past } = readSaved(app);
  const wasHere = !revealedIn && app.host.isRevisit() && past && passageOf(past.key) === passageOf(key);
  return wasHere || past?.key === key ? past : undefined;
}

export function showPastFight(app: App, outlet: Outlet, plan: FightPlan, past: PastFight): void {
  const rematch = pressIn(app, outlet, () => {
    app.host.recording(() => beginFight(app, plan, past));
    showFight(app, outlet, plan);
  });
  outlet.showMessage(past.headline, plan.exits({ result: past }, rematch), { verdict: past.outcome });
}
