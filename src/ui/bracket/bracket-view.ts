import type { Say } from '../../core/words';
import { actionButton } from '../controls';
import { view, type Child } from '../dom';
import type { Action } from '../fight-page';
import { forScreenReaders, part } from '../part';

export interface BracketSide {
  name: string;
  /** `open` is a bye, or a place that nobody has reached yet. */
  standing: 'won' | 'lost' | 'waiting' | 'open';
}

export interface BracketPage {
  headline: string;
  /** The tournament is over, and the headline names its champion. */
  won: boolean;
  notes: string[];
  rounds: { title: string; bouts: { sides: BracketSide[]; next: boolean }[] }[];
  actions: Action[];
}

function sideView({ name, standing }: BracketSide, index: number, say: Say): Child {
  return [
    index > 0 && forScreenReaders(say('fight.versus')),
    view(
      'span',
      { class: 'hm-side', 'data-standing': standing },
      name,
      standing === 'won' && [' ', view('b', {}, say('tournament.won'))],
    ),
  ];
}

/** Nested lists, so that it reads in order on a phone and to a screen reader. The styles draw it as a tree. */
export function bracketView({ headline, won, notes, rounds, actions }: BracketPage, say: Say): Child {
  return [
    won && view('div', { class: 'hm-trophy', role: 'img', 'aria-label': say('tournament.trophy') }, part('cup')),
    view('h2', { tabindex: -1 }, headline),
    notes.map((note) => view('p', {}, note)),
    view(
      'div',
      { class: 'haymaker-actions' },
      actions.map((action, index) => actionButton(action, !index)),
    ),
    view(
      'div',
      { class: 'hm-rounds', 'data-rounds': rounds.length },
      rounds.map(({ title, bouts }) =>
        view(
          'div',
          {},
          view('h3', {}, title),
          view(
            'ol',
            {},
            bouts.map(({ sides, next }) =>
              view(
                'li',
                {
                  'aria-current': next || undefined,
                  'data-bye': sides[0].standing === 'won' && sides[1].standing === 'open',
                },
                part(
                  'bout',
                  sides.map((side, index) => sideView(side, index, say)),
                ),
              ),
            ),
          ),
        ),
      ),
    ),
  ];
}
