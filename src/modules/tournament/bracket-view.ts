import type { Say } from '../../kernel/words';
import { view, type Child } from '../../view/dom';
import type { Action } from '../../view/fight-page';
import { actionsView } from '../../view/controls';
import { forScreenReaders, part } from '../../view/part';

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

function boutView({ sides, next }: BracketBout, say: Say): Child {
  const bye = sides[0].standing === 'won' && sides[1].standing === 'open';
  const names = sides.map((side, index) => sideView(side, index, say));
  return view('li', { 'aria-current': next || undefined, 'data-bye': bye }, part('bout', names));
}

/** Nested lists, so that it reads in order on a phone and to a screen reader. The styles draw it as a tree. */
export function bracketView({ headline, won, notes, rounds, actions }: BracketPage, say: Say): Child {
  const columns = rounds.map(({ title, bouts }) => {
    const items = bouts.map((bout) => boutView(bout, say));
    return view('div', {}, view('h3', {}, title), view('ol', {}, items));
  });
  return [
    won && view('div', { class: 'hm-trophy', role: 'img', 'aria-label': say('tournament.trophy') }, part('cup')),
    view('h2', { tabindex: -1 }, headline),
    notes.map((note) => view('p', {}, note)),
    actionsView(actions),
    view('div', { class: 'hm-rounds', 'data-rounds': rounds.length }, columns),
  ];
}
