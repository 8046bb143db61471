import type { Say } from '../../kernel/words';
import { view, type Child } from '../dom';
import { part, tint } from '../part';

/** Every string is plain text. A part that the players left empty is ''. */
export interface Entrance {
  name: string;
  portraitUrl?: string;
  look: string;
  purpose: string;
  style: string;
}

const PARTS = ['look', 'purpose', 'style'] as const;

function sentences(style: string, entrance: Entrance, say: Say): string[] {
  return PARTS.filter((key) => entrance[key]).map((key) => say(`intro.${style}.${key}`, { text: entrance[key] }));
}

function poster(style: string, entrance: Entrance, seat: number, say: Say, ...lead: Child[]): Child {
  const { portraitUrl: src, name } = entrance;
  const lines = sentences(style, entrance, say).map((line) => part('about', line));
  return view('p', { style: tint(seat) }, src && view('img', { src, alt: '' }), view('b', {}, name), lead, lines);
}

export const INTRODUCTIONS: Record<string, (entrances: Entrance[], say: Say) => Child> = {
  arcade: (entrances, say) =>
    entrances.map((entrance, seat) => [
      seat > 0 && part('clash', say('intro.arcade.between')),
      poster('arcade', entrance, seat, say),
    ]),
  announcers: (entrances, say) =>
    entrances.map((entrance, seat) =>
      view(
        'blockquote',
        { style: tint(seat) },
        part('about', say(`intro.announcers.voice${seat + 1}`)),
        [say(`intro.announcers.call${seat + 1}`), ...sentences('announcers', entrance, say)].join(' '),
        ' ',
        view('b', {}, say('intro.announcers.name', { name: entrance.name })),
      ),
    ),
  charge: (entrances, say) => [
    entrances.map((entrance, seat) => poster('charge', entrance, seat, say, ' ', say(`intro.charge.from${seat + 1}`))),
    part('clash', say('intro.charge.after')),
  ],
};
