/** The stage of a battle. Each fighter's card stands on it, as a figure with a plate beneath. */
import { Component, h, type VNode } from 'preact';
import type { Seat } from '../../../kernel/fighter';
import { required } from '../../../kernel/mistake';
import { pictureOf } from '../../../view/card';
import { flag } from '../../../view/dom';
import type { FightProps } from '../../../view/fight-props';
import { FighterCard } from '../../../view/fighter-card';
import { Figure } from '../../scenery/figure';
import { Party, seatsOn } from '../fight-parts';
import { formationOf, NARROW, WIDE, type Stander } from './formation';
import { placesOf } from './places';
import { Token } from './token';

/** The styles set `--_wide` to 0 or 1 by the stage's shape, so a resize needs no script. */
function either<Key extends string>(
  keys: Key[],
  narrow: Record<NoInfer<Key>, number>,
  wide: Record<NoInfer<Key>, number>,
): string {
  const property = (key: Key): string =>
    `--_${key}:calc(${narrow[key].toFixed(2)} + ${(wide[key] - narrow[key]).toFixed(2)}*var(--_wide));`;
  return keys.map(property).join('');
}

interface Styles {
  /** By seat, what puts a card in its cell. */
  cards: string[];
  /** Where the rear rank stands, for the horizon. */
  stage: string;
  isDeep: boolean;
}

function stylesOf(sides: (Stander & { seat: Seat })[][]): Styles {
  const [narrow, wide] = [NARROW, WIDE].map((frame) => formationOf(sides, frame));
  const cards: string[] = [];
  for (const stander of sides.flat()) {
    const [one, other] = [narrow, wide].map(({ cells }) => required(cells.get(stander)));
    cards[stander.seat] =
      either(['x', 'y', 'width', 'height', 'scale'], one, other) + either(['across', 'down'], narrow, wide);
  }
  return { cards, stage: either(['rear'], narrow, wide), isDeep: narrow.isDeep };
}

export class Field extends Component<FightProps & { apart?: Seat[] }> {
  private places: Seat[][] = [];
  private formation?: { key: string; styles: Styles };

  render(): VNode {
    const { apart, ...fight } = this.props;
    const { people, screen, backdropUrl } = fight.page;
    const { cards } = screen;
    const seats = [0, 1].map((side) => seatsOn(fight, side));
    this.places = seats.map((own, side) => placesOf(own, cards, this.places[side]));
    const sides = this.places.map((places) =>
      places.map((seat) => ({ seat, back: cards[seat].back, size: people[seat].size ?? 1 })),
    );
    const key = JSON.stringify(sides);
    if (this.formation?.key !== key) this.formation = { key, styles: stylesOf(sides) };
    const { styles } = this.formation;

    const cardOf = (seat: Seat): VNode => (
      <FighterCard key={seat} fight={fight} seat={seat} isBare={apart?.includes(seat)} style={styles.cards[seat]}>
        {styles.cards[seat] && (
          <Figure fight={fight} seat={seat} fallback={<Token name={people[seat].name} say={fight.say} />} />
        )}
      </FighterCard>
    );
    return (
      <div
        class="hm-stage hm-arena"
        style={styles.stage}
        data-deep={flag(styles.isDeep)}
        data-pools={flag(cards.some(({ meters }) => meters.length > 1))}
      >
        {pictureOf(backdropUrl, 'hm-backdrop')}
        <div class="hm-cards" data-sides>
          {seats.map((own, side) => (
            <Party {...fight} side={side} staged={own.map(cardOf)} />
          ))}
        </div>
      </div>
    );
  }
}
