/** The fighters in the panel look: where the fight stands, the stage and the cards. */
import { h, type ComponentChildren, type VNode } from 'preact';
import { flag } from './dom';
import type { FightPage } from './fight-page';
import { hasSides, modeOf, type FightProps } from './fight-props';
import { FighterCard } from './fighter-card';

function nextOf({ page, say }: FightProps): string | undefined {
  const next = page.people[page.screen.cards.findIndex(({ turn }) => turn === 'next')];
  return next && say('ui.next', { name: next.name });
}

/** "Round 3", who is next, how well the computer plays, and the goal. */
export function statusOf(fight: FightProps): string[] {
  const { screen, difficulty } = fight.page;
  return [screen.status, nextOf(fight), difficulty, screen.goal].flatMap((text) => text || []);
}

/** How many rows of cards there are, two abreast: one, two, or more. */
export function castSizeOf(page: FightPage): 'pair' | 'few' | 'crowd' {
  const cards = page.screen.cards.filter(({ benched }) => !benched);
  const ours = cards.filter(({ side }) => side === 0).length;
  const rows = hasSides(page) ? Math.max(ours, cards.length - ours) : Math.ceil(cards.length / 2);
  return rows > 2 ? 'crowd' : rows > 1 ? 'few' : 'pair';
}

export function Status(fight: FightProps): VNode {
  const next = nextOf(fight);
  return (
    <span class="hm-status">
      {statusOf(fight).map((text) => (
        <span data-next={flag(text === next)}>{`${text} `}</span>
      ))}
    </span>
  );
}

/** Everyone's card, with no stage under it. */
function PlainCards(fight: FightProps & { isStaged: boolean }): VNode {
  const { Party } = fight.parts;
  const isSided = hasSides(fight.page);
  const cards: ComponentChildren =
    isSided && Party
      ? [0, 1].map((side) => <Party {...fight} side={side} />)
      : fight.page.screen.cards.map((_, seat) => (
          <FighterCard key={seat} fight={fight} seat={seat} isStaged={fight.isStaged} />
        ));
  return (
    <div class="hm-cards" data-sides={flag(isSided)}>
      {cards}
    </div>
  );
}

/** Whether the cards stand on a battle's stage. */
export const hasField = ({ page, parts }: FightProps): boolean =>
  Boolean(parts.Field) && hasSides(page) && !page.hide?.includes('stage');

export function Board(fight: FightProps): VNode {
  const { page, parts } = fight;
  const { Order, Bench } = parts;
  const isShown = !page.hide?.includes('stage');
  const Field = hasField(fight) && parts.Field;
  const Stage = isShown && !hasSides(page) && page.screen.cards.length < 3 && parts.Stage;

  return (
    <div class="hm-board" data-cast={castSizeOf(page)} data-staged={flag(Stage)} data-field={flag(Field)}>
      <div class="hm-heading">
        <Status {...fight} />
        {Field && Order && <Order {...fight} />}
      </div>
      {Stage && <Stage {...fight} />}
      {Field ? <Field {...fight} /> : <PlainCards {...fight} isStaged={!!Stage} />}
      {Bench && <Bench {...fight} />}
    </div>
  );
}
