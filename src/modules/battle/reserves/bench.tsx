import { h, type ComponentChildren, type VNode } from 'preact';
import type { FightProps } from '../../../view/fight-props';

/** The reserves' cards, in a strip under the two parties. */
export function Bench({ page, say, cards }: FightProps & { cards: VNode[] }): ComponentChildren {
  const benched = cards.filter((_, seat) => page.screen.cards[seat].benched);
  const label = say('ui.side.reserves');
  return (
    benched.length > 0 && (
      <div class="hm-bench" role="group" aria-label={label}>
        <span aria-hidden>{label}</span>
        {benched}
      </div>
    )
  );
}
