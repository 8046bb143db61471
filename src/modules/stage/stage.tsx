import { h, type VNode } from 'preact';
import { pictureOf, tint } from '../../view/card';
import type { FightProps } from '../../view/fight-props';
import { Figure } from '../scenery/figure';

/** Two fighters face to face, with the room's walls and their dice. The taller has all the height that there is. */
export function Stage(fight: FightProps): VNode {
  const { Reveal } = fight.parts;
  const { people, screen, backdropUrl } = fight.page;
  const { room } = screen;
  const sizes = screen.cards.map((_, seat) => people[seat].size ?? 1);
  return (
    <div class="hm-stage hm-ring" style={`--_at:calc(${room?.size ? room.position / room.size : 0}*var(--_forward,1))`}>
      {pictureOf(backdropUrl, 'hm-backdrop')}
      {room && <span class="hm-room" role="img" aria-label={room.label} title={room.label} />}
      {sizes.map((size, seat) => (
        <span class="hm-corner" style={`${tint(seat)};--_size:${size / Math.max(1, ...sizes)}`}>
          <Figure fight={fight} seat={seat} fallback={<i />} />
          {Reveal && <Reveal {...fight} seat={seat} />}
        </span>
      ))}
    </div>
  );
}
