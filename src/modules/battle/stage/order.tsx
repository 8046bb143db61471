import { h, type ComponentChildren } from 'preact';
import { tint } from '../../../view/card';
import { flag } from '../../../view/dom';
import type { FightProps } from '../../../view/fight-props';
import { Likeness } from '../../scenery/figure';
import { Token } from './token';

/** The turns to come, the present one first. Two fighters simply take turns, and need none. */
export function Order(fight: FightProps): ComponentChildren {
  const { people, screen } = fight.page;
  // They stay in the order of their seats, and the styles move them, since moving an element restyles all in it.
  const coming = screen.cards.flatMap(({ place, side = 0 }, seat) =>
    place === undefined ? [] : { place, side, seat, name: people[seat].name },
  );
  const names = [...coming]
    .sort((one, other) => one.place - other.place)
    .map(({ name }) => name)
    .join(fight.say('ui.prose.comma'));
  return (
    people.length > 2 &&
    coming.length > 0 && (
      <span class="hm-queue" role="img" aria-label={fight.say('ui.order', { names })}>
        {coming.map(({ seat, side, name, place }) => (
          <span key={seat} style={`${tint(side)};order:${place}`} data-now={flag(!place)} data-side={side} title={name}>
            <Likeness fight={fight} seat={seat} fallback={<Token name={name} say={fight.say} />} isSmall />
          </span>
        ))}
      </span>
    )
  );
}
