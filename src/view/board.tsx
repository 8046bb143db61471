/** The fighters in the panel look: where the fight stands, the stage and the cards. */
import { h, type VNode } from 'preact';
import type { Seat } from '../kernel/fighter';
import { CardContent, tint } from './card';
import { closestTo, flag } from './dom';
import type { FightPage } from './fight-page';
import { hasSides, modeOf, type FightProps } from './fight-props';
import { explainCard } from './glossary';

/** "Round 3", who is next, how well the computer plays, and the goal. */
export function statusOf({ page, say }: FightProps): string[] {
  const next = page.ending ? undefined : page.people[page.screen.cards.findIndex(({ turn }) => turn === 'next')];
  return [page.screen.status, next && say('ui.next', { name: next.name }), page.difficulty, page.screen.goal].flatMap(
    (text) => text || [],
  );
}

/** How many rows of cards there are, two abreast: one, two, or more. */
export function castSizeOf(page: FightPage): 'pair' | 'few' | 'crowd' {
  const cards = page.screen.cards.filter(({ benched }) => !benched);
  const ours = cards.filter(({ side }) => side === 0).length;
  const rows = hasSides(page) ? Math.max(ours, cards.length - ours) : Math.ceil(cards.length / 2);
  return rows > 2 ? 'crowd' : rows > 1 ? 'few' : 'pair';
}

function FighterCard({ fight, seat, isStaged }: { fight: FightProps; seat: Seat; isStaged: boolean }): VNode {
  const { page, say, parts, opened, open } = fight;
  const card = page.screen.cards[seat];
  const person = page.people[seat];
  const target = modeOf(page) === 'choosing' && card.target;
  const turn = page.ending ? undefined : card.turn;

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
      style={tint(card.side ?? seat)}
      data-seat={seat}
      data-pictured={flag(person.portraitUrl)}
      data-out={flag(card.out)}
      data-absent={flag(card.absent)}
      data-awaited={flag(card.awaited)}
      data-turn={turn}
      onClick={onClick}
    >
      <CardContent person={person} card={card} say={say} parts={parts} />
      {turn && (
        <span class="hm-turn" data-next={flag(turn === 'next')}>
          {say(`ui.turn.${turn}`)}
        </span>
      )}
      {!isStaged && parts.Reveal && <parts.Reveal {...fight} seat={seat} />}
      {target && (
        // It lies over the card, since a button would hide the meter inside it from a screen reader.
        <button type="button" class="hm-aim" aria-pressed={target.picked}>
          <span class="haymaker-hidden">{say('ui.aim', { name: person.name })}</span>
        </button>
      )}
    </div>
  );
}

export function Board(fight: FightProps): VNode {
  const { page, parts } = fight;
  const { cards } = page.screen;
  const isSided = hasSides(page);
  const Stage = !isSided && cards.length < 3 && !page.hide?.includes('stage') && parts.Stage;
  const elements = cards.map((_, seat) => <FighterCard key={seat} fight={fight} seat={seat} isStaged={!!Stage} />);

  return (
    <div class="hm-board" data-cast={castSizeOf(page)} data-staged={flag(Stage)}>
      <span class="hm-status">
        {statusOf(fight).map((text) => (
          <span>{`${text} `}</span>
        ))}
      </span>
      {Stage && <Stage {...fight} />}
      <div class="hm-cards" data-sides={flag(isSided)}>
        {isSided && parts.Parties ? <parts.Parties {...fight} cards={elements} /> : elements}
        {parts.Bench && <parts.Bench {...fight} cards={elements} />}
      </div>
    </div>
  );
}
