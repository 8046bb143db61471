/** A link revealed a second fight, and now its passage has run again. The first must not start over and displace it. */
import { h, view } from '../../src/ui/dom';
import { actionsView } from '../../src/ui/controls';
import { passageName } from '../host';
import { keepingFocus, type Place } from '../place';
import { say } from '../registry';
import type { FightPlan } from './plan';
import { loadFight } from './saved-fight';
import { showFight } from './show-fight';

export function isOvertaken({ key, revealedIn }: FightPlan): boolean {
  const saved = loadFight();
  return !revealedIn && saved?.revealedIn === passageName() && saved.key !== key;
}

/** With a button, since the link may not be there this time. */
export function showOvertaken(place: Place, plan: FightPlan): void {
  const run = (): void => {
    if (place.live()) keepingFocus(place.root, () => showFight(place, plan));
  };
  const actions = actionsView([{ id: 'rematch', label: say('fight.start-again'), run }]);
  place.root.replaceChildren(h('div', { class: 'haymaker-sheet' }, view('p', {}, say('fight.overtaken')), actions));
}
