/** A link revealed a second fight, and now its passage has run again. The first must not start over and displace it. */
import type { App } from '../app';
import type { Outlet } from '../outlet';
import { pressIn } from '../press';
import type { FightPlan } from './plan';
import { loadFight } from './saved-fight';

export function isDisplaced(app: App, { key, revealedIn }: FightPlan): boolean {
  const saved = loadFight(app);
  return !revealedIn && saved?.revealedIn === app.host.passageName() && saved.key !== key;
}

/** With a button, since the link may not be there this time. */
export function showDisplaced(app: App, outlet: Outlet, start: () => void): void {
  outlet.showMessage(app.say('fight.overtaken'), [
    { id: 'rematch', label: app.say('fight.start-again'), run: pressIn(app, outlet, start) },
  ]);
}
