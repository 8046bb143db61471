import { h, type ComponentChildren } from 'preact';
import type { FightProps } from '../../../view/fight-props';
import { FighterCard } from '../../../view/fighter-card';

/** The reserves' cards, in a strip under the two parties. */
export function Bench(fight: FightProps): ComponentChildren {
  const { page, say } = fight;
  const benched = page.screen.cards.flatMap((card, seat) =>
    card.benched ? <FighterCard key={seat} fight={fight} seat={seat} /> : [],
  );
  const label = say('ui.side.reserves');
  return (
    benched.length > 0 && (
      <div class="hm-bench" role="group" aria-label={label} tabIndex={0}>
        <span aria-hidden>{label}</span>
        {benched}
      </div>
    )
  );
}
