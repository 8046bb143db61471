import type { Tactics } from '../../kernel/tactics';
import { readMove } from './moves';
import { SIDES } from './stages';
import type { Event, Rules, SecretSide, View } from './types';

/** How far the opponent's revealed Hands have run above a middling die. */
type Lean = number;

const MIDDLING = 3.5;
const SURELY = 1000;
/** A habit seen once is thin evidence, and leaning on it harder would be a habit in turn. */
const HUNCH = 1.2;

/** Switch and the Reversal turn the worst die into a win. Rebuke and Mirror hold their own against those two. */
const PICKS: Record<string, number> = { switch: 3, 'fortunes-reversal': 3, rebuke: 3, mirror: 1 };

const poor = (face: number, worst: boolean): boolean => worst && face < MIDDLING;

/** The die to announce a technique with. `worst` holds for just one die of the Pool. */
const SUITS: Record<string, (face: number, worst: boolean, rules: Rules) => boolean> = {
  bait: (face) => face === 1,
  'death-art': (face, _worst, rules) => face === rules['death-art-face'],
  'fortunes-reversal': poor,
  'hail-mary': poor,
  juice: (face, worst) => !worst && face < SIDES,
  southpaw: () => true,
  switch: poor,
  bluff: poor,
};

function weighOption(view: View, own: SecretSide, option: string, lean: Lean): number {
  const { hand, verb, args } = readMove(option);
  const seat = view.seat ?? 0;
  const me = view.sides[seat];
  const rival = view.sides[1 - seat];
  if (verb === 'call' || verb === 'rebuke') return SURELY * SURELY;
  if (verb === 'cede') return own.hand < MIDDLING ? SURELY : 0;
  if (verb === 'juke') {
    const theirs = (view.showdown?.faces[1 - seat] ?? 0) + rival.bonus;
    const lead = (own.hand - theirs) * (rival.inForce === 'fortunes-reversal' ? -1 : 1);
    // Kept for a revealed Hand that is losing, while a reroll has a fair chance or the match hangs on it.
    return !args.length && lead <= 0 && (rival.wins || theirs < SIDES - 1) ? SURELY : 0;
  }
  if (hand === undefined) return 1;

  const face = own.pool[hand];
  const worst = hand === own.pool.indexOf(Math.min(...own.pool));
  if (verb === 'cheat') {
    const watched = view.twins || rival.shown.includes('read');
    return !watched && rival.wins && poor(face, worst) && args[0] === hand && args[1] === SIDES ? SURELY : 0;
  }
  if (verb && !SUITS[own.technique](face, worst, view.rules)) return 0;
  // A Hand that is docked or rerolled is the place for the worst die.
  if (me.bonus < 0 || me.bestOf) return Number(worst);
  // Who opened high tends to fade, and who opened low to rise. Behind, meet strength with strength; else dodge it.
  const playBest = lean > 0 === me.wins < rival.wins;
  return view.turns === 1 && lean && playBest !== worst ? HUNCH : 1;
}

export const shrewd: Tactics<View, Event, Lean> = {
  weigh(view, options, lean) {
    const { own } = view;
    if (!own) return options.map((option) => PICKS[option] ?? 0);
    const weigh = (option: string): number => weighOption(view, own, option, lean ?? 0);
    // A die that suits the technique is not played without it.
    return options.map((option) => {
      const announced = `${option}:${own.technique}`;
      return options.includes(announced) && weigh(announced) ? 0 : weigh(option);
    });
  },
  observe: (lean, event, seat) => (event.type === 'reveal' ? (lean ?? 0) + event.faces[1 - seat] - MIDDLING : lean),
};
