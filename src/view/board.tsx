/** The fighters in the panel look: where the fight stands, the stage and the cards. */
import { h, type ComponentChildren, type VNode } from 'preact';
import { flag } from './dom';
import type { FightPage } from './fight-page';
import { hasSides, type FightParts, type FightProps } from './fight-props';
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

function Status(fight: FightProps): VNode {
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

/** The stage that this fight has, if any: a battle's or a duel's. */
export function stagesOf({ page, parts: { Field, Stage } }: FightProps): Pick<FightParts, 'Field' | 'Stage'> {
  if (page.hide?.includes('stage')) return {};
  return hasSides(page) ? { Field } : page.screen.cards.length < 3 ? { Stage } : {};
}

export function Heading(fight: FightProps & { hasOrder: boolean }): VNode {
  const { Order } = fight.parts;
  return (
    <div class="hm-heading">
      <Status {...fight} />
      {fight.hasOrder && Order && <Order {...fight} />}
    </div>
  );
}

export function Board(fight: FightProps): VNode {
  const { page, parts } = fight;
  const { Bench } = parts;
  const { Field, Stage } = stagesOf(fight);

  return (
    <div class="hm-board" data-cast={castSizeOf(page)} data-staged={flag(Stage)} data-field={flag(Field)}>
      <Heading {...fight} hasOrder={!!Field} />
      {Stage && <Stage {...fight} />}
      {Field ? <Field {...fight} /> : <PlainCards {...fight} isStaged={!!Stage} />}
      {Bench && <Bench {...fight} />}
    </div>
  );
}
