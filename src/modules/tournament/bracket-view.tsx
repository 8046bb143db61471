import { h, type ComponentChildren, type VNode } from 'preact';
import type { Say } from '../../kernel/words';
import { Actions } from '../../view/button';
import { flag } from '../../view/dom';
import type { Action } from '../../view/fight-page';

export interface BracketSide {
  name: string;
  /** `open` is a bye, or a place that nobody has reached yet. */
  standing: 'won' | 'lost' | 'waiting' | 'open';
}

interface BracketBout {
  sides: BracketSide[];
  next: boolean;
}

export interface BracketPage {
  headline: string;
  /** The tournament is over, and the headline names its champion. */
  won: boolean;
  notes: string[];
  rounds: { title: string; bouts: BracketBout[] }[];
  actions: Action[];
}

function Bout({ sides, next, say }: BracketBout & { say: Say }): VNode {
  const isBye = sides[0].standing === 'won' && sides[1].standing === 'open';
  return (
    <li aria-current={next || undefined} data-bye={flag(isBye)}>
      <span class="hm-bout">
        {sides.map(({ name, standing }, index) => [
          index > 0 && <span class="haymaker-hidden">{say('fight.versus')}</span>,
          <span class="hm-side" data-standing={standing}>
            {name}
            {standing === 'won' && [' ', <b>{say('tournament.won')}</b>]}
          </span>,
        ])}
      </span>
    </li>
  );
}

/** Nested lists, so that it reads in order on a phone and to a screen reader. The styles draw it as a tree. */
export function bracketView({ headline, won, notes, rounds, actions }: BracketPage, say: Say): ComponentChildren {
  return [
    won && (
      <div class="hm-trophy" role="img" aria-label={say('tournament.trophy')}>
        <span class="hm-cup" />
      </div>
    ),
    <h2 tabindex={-1}>{headline}</h2>,
    notes.map((note) => <p>{note}</p>),
    <Actions actions={actions} />,
    <div class="hm-rounds" data-rounds={rounds.length}>
      {rounds.map(({ title, bouts }) => (
        <div>
          <h3>{title}</h3>
          <ol>
            {bouts.map((bout) => (
              <Bout {...bout} say={say} />
            ))}
          </ol>
        </div>
      ))}
    </div>,
  ];
}
