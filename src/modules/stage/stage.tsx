import { h, type VNode } from 'preact';
import { pictureOf, tint } from '../../view/card';
import { flag } from '../../view/dom';
import type { FightProps } from '../../view/fight-props';

/** Two fighters face to face, each as their portrait or a figure in their colour, with the room's walls and their dice. */
export function Stage(fight: FightProps): VNode {
  const { Reveal } = fight.parts;
  const { room, cards } = fight.page.screen;
  return (
    <div class="hm-stage" style={`--_at:${room?.size ? room.position / room.size : 0}`}>
      {room && <span class="hm-room" role="img" aria-label={room.label} title={room.label} />}
      {cards.map(({ out }, seat) => (
        <span class="hm-corner" style={tint(seat)}>
          <span class="hm-figure">
            <span class="hm-piece" data-seat={seat} data-out={flag(out)}>
              <i />
              {pictureOf(fight.page.people[seat])}
            </span>
          </span>
          {Reveal && <Reveal {...fight} seat={seat} />}
        </span>
      ))}
    </div>
  );
}
