import { h, type ComponentChildren, type VNode } from 'preact';
import type { Say } from '../../kernel/words';
import { tint } from '../../view/card';

/** Every string is plain text. A part that the players left empty is ''. */
interface Entrance {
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

function poster(style: string, entrance: Entrance, seat: number, say: Say, lead?: string): VNode {
  return (
    <p style={tint(seat)}>
      {entrance.portraitUrl && <img src={entrance.portraitUrl} alt="" />}
      <b>{entrance.name}</b>
      {lead}
      {sentences(style, entrance, say).map((line) => (
        <span class="hm-about">{line}</span>
      ))}
    </p>
  );
}

export const INTRODUCTIONS: Record<string, (entrances: Entrance[], say: Say) => ComponentChildren> = {
  arcade: (entrances, say) =>
    entrances.map((entrance, seat) => [
      seat > 0 && <span class="hm-clash">{say('intro.arcade.between')}</span>,
      poster('arcade', entrance, seat, say),
    ]),
  announcers: (entrances, say) =>
    entrances.map((entrance, seat) => (
      <blockquote style={tint(seat)}>
        <span class="hm-about">{say(`intro.announcers.voice${seat + 1}`)}</span>
        {[say(`intro.announcers.call${seat + 1}`), ...sentences('announcers', entrance, say)].join(' ')}{' '}
        <b>{say('intro.announcers.name', { name: entrance.name })}</b>
      </blockquote>
    )),
  charge: (entrances, say) => [
    entrances.map((entrance, seat) => poster('charge', entrance, seat, say, ` ${say(`intro.charge.from${seat + 1}`)}`)),
    <span class="hm-clash">{say('intro.charge.after')}</span>,
  ],
};
