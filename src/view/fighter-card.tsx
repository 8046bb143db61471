/** A fighter's card in a fight, where it shows their turn and can be aimed at. */
import { h, type ComponentChildren, type VNode } from 'preact';
import type { Seat } from '../kernel/fighter';
import { CardContent, Name, tint } from './card';
import { closestTo, flag } from './dom';
import { modeOf, type FightProps } from './fight-props';
import { explainCard } from './glossary';

interface FighterCardProps {
  fight: FightProps;
  seat: Seat;
  /** A duel's stage shows their dice. */
  isStaged?: boolean;
  /** Another card has their meters, so this one has only the name. */
  isBare?: boolean;
  /** Where it stands on a battle's stage. */
  style?: string;
  /** Its figure there. */
  children?: ComponentChildren;
}

export function FighterCard({ fight, seat, isStaged, isBare, style = '', children }: FighterCardProps): VNode {
  const { page, say, parts, opened, open } = fight;
  const card = page.screen.cards[seat];
  const person = page.people[seat];
  const target = modeOf(page) === 'choosing' && card.target;
  const { turn } = card;

  /** A tap aims at the card. On a term, or on a card that has no aim to change, it explains. */
  function onClick(event: Event): void {
    const term = closestTo(event, '[data-term]')?.dataset.term;
    if (target) page.redraft(target.draft);
    if (!target || target.picked || term) explainCard(fight, seat, term);
    else if (opened.explanation || opened.target !== undefined) open({ explanation: undefined, target: undefined });
  }

  return (
    <div
      class="hm-card"
      role="group"
      aria-label={person.name}
      style={`${tint(card.side ?? seat)};${style}`}
      data-seat={seat}
      data-pictured={flag(person.portraitUrl)}
      data-out={flag(card.out)}
      data-absent={flag(card.absent)}
      data-awaited={flag(card.awaited)}
      data-back={flag(card.back)}
      data-turn={turn}
      data-aimed={target ? target.picked && !page.isActing : undefined}
      data-windup={flag(card.effects?.some(({ kind }) => kind === 'windup'))}
      onClick={onClick}
    >
      {children}
      {isBare ? <Name name={person.name} /> : <CardContent person={person} card={card} say={say} parts={parts} />}
      {turn && (
        <span class="hm-turn" data-next={flag(turn === 'next')}>
          {say(`ui.turn.${turn}`)}
        </span>
      )}
      {!isStaged && !isBare && parts.Reveal && <parts.Reveal {...fight} seat={seat} />}
      {target && (
        // It lies over the card, since a button would hide the meter inside it from a screen reader.
        <button type="button" class="hm-aim" aria-pressed={target.picked}>
          <span class="haymaker-hidden">{say('ui.aim', { name: person.name })}</span>
        </button>
      )}
    </div>
  );
}
