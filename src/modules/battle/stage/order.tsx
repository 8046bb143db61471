import { h, type ComponentChildren } from 'preact';
import { LIMITS } from '../../../kernel/limits';
import { tint } from '../../../view/card';
import type { FightProps } from '../../../view/fight-props';
import { Likeness } from '../../scenery/figure';
import { Token } from './token';

/** The turns to come, the present one first. Two fighters simply take turns, and need none. */
export function Order(fight: FightProps): ComponentChildren {
  const { people, screen } = fight.page;
  const coming = screen.cards
    .flatMap(({ place, side = 0 }, seat) => (place === undefined ? [] : { place, side, seat, name: people[seat].name }))
    .sort((one, other) => one.place - other.place)
    .slice(0, LIMITS.side);
  const names = coming.map(({ name }) => name).join(fight.say('ui.prose.comma'));
  return (
    people.length > 2 &&
    coming.length > 0 && (
      <span class="hm-queue" role="img" aria-label={fight.say('ui.order', { names })}>
        {coming.map(({ seat, side, name }) => (
          <span key={seat} style={tint(side)} data-side={side} title={name}>
            <Likeness fight={fight} seat={seat} fallback={<Token name={name} />} isSmall />
          </span>
        ))}
      </span>
    )
  );
}
