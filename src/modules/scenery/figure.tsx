/** A fighter as they stand on a stage. */
import { h, type VNode } from 'preact';
import type { Seat } from '../../kernel/fighter';
import { pictureOf } from '../../view/card';
import { flag } from '../../view/dom';
import type { FightProps } from '../../view/fight-props';

interface FigureProps {
  fight: FightProps;
  seat: Seat;
  /** For a fighter who has no art. */
  fallback: VNode;
  /** Too small for a whole body, so a portrait comes first. */
  isSmall?: boolean;
}

/** The best of these shows. The rest are there in case a picture fails to load. */
export function Likeness({ fight: { page, parts }, seat, fallback, isSmall }: FigureProps): VNode {
  const { spriteUrl, figure, portraitUrl } = page.people[seat];
  return (
    <span class="hm-likeness">
      {isSmall && pictureOf(portraitUrl)}
      {pictureOf(spriteUrl, 'hm-sprite')}
      {figure && parts.Silhouette ? (
        <parts.Silhouette name={figure} />
      ) : (
        [pictureOf(portraitUrl, 'hm-framed'), fallback]
      )}
    </span>
  );
}

/** The showing moves `.hm-piece`, and adds its cues to `.hm-figure`. */
export function Figure(props: FigureProps): VNode {
  const { fight, seat } = props;
  return (
    <span class="hm-figure" aria-hidden>
      <span class="hm-piece" data-seat={seat} data-out={flag(fight.page.screen.cards[seat].out)}>
        <Likeness {...props} />
      </span>
    </span>
  );
}
