import type { Tactics } from '../../kernel/tactics';
import { SIDES, type Numbers } from './fists-constants';
import type { Event, SecretSide, View } from './fists-types';
import { readMove } from './legal-moves';

/** Each kind of move is as likely as another, or a Cheat's many options would crowd out the honest Hands. */
export const random: Tactics = {
  weigh(_view, options) {
    const verbs = options.map((option) => readMove(option).verb);
    return verbs.map((verb) => 1 / verbs.filter((other) => other === verb).length);
  },
};

/** How far the opponent's revealed Hands have run above the mean of a die. */
type HandBias = number;

const MEAN_FACE = 3.5;
const CERTAIN_WEIGHT = 1000;
/** One Hand is little evidence of a habit, and a higher weight would make these tactics predictable. */
const HABIT_WEIGHT = 1.2;

/** Switch and the Reversal turn the worst die into a win. Rebuke and Mirror hold their own against those two. */
const TECHNIQUE_WEIGHTS: Record<string, number> = { switch: 3, 'fortunes-reversal': 3, rebuke: 3, mirror: 1 };

const isPoor = (face: number, worst: boolean): boolean => worst && face < MEAN_FACE;

/** The die to announce a technique with. `worst` holds for just one die of the Pool. */
const SUITS: Record<string, (face: number, worst: boolean, rules: Numbers) => boolean> = {
  bait: (face) => face === 1,
  'death-art': (face, _worst, rules) => face === rules['death-art-face'],
  'fortunes-reversal': isPoor,
  'hail-mary': isPoor,
  juice: (face, worst) => !worst && face < SIDES,
  southpaw: () => true,
  switch: isPoor,
  bluff: isPoor,
};

function weighOption(view: View, own: SecretSide, option: string, bias: HandBias): number {
  const { hand, verb, args } = readMove(option);
  const seat = view.seat ?? 0;
  const me = view.sides[seat];
  const rival = view.sides[1 - seat];
  if (verb === 'call' || verb === 'rebuke') return CERTAIN_WEIGHT * CERTAIN_WEIGHT;
  if (verb === 'cede') return own.hand < MEAN_FACE ? CERTAIN_WEIGHT : 0;
  if (verb === 'juke') {
    const theirs = (view.showdown?.faces[1 - seat] ?? 0) + rival.bonus;
    const lead = (own.hand - theirs) * (rival.inForce === 'fortunes-reversal' ? -1 : 1);
    // Kept for a revealed Hand that is losing, while a reroll has a fair chance or the match hangs on it.
    return !args.length && lead <= 0 && (rival.wins || theirs < SIDES - 1) ? CERTAIN_WEIGHT : 0;
  }
  if (hand === undefined) return 1;

  const face = own.pool[hand];
  const worst = hand === own.pool.indexOf(Math.min(...own.pool));
  if (verb === 'cheat') {
    const watched = view.twins || rival.shown.includes('read');
    return !watched && rival.wins && isPoor(face, worst) && args[0] === hand && args[1] === SIDES ? CERTAIN_WEIGHT : 0;
  }
  if (verb && !SUITS[own.technique](face, worst, view.rules)) return 0;
  // A Hand that is docked or rerolled is the place for the worst die.
  if (me.bonus < 0 || me.bestOf) return Number(worst);
  // One who opened high has lower dice left. When behind, play the best die against a high one; otherwise the worst.
  const playBest = bias > 0 === me.wins < rival.wins;
  return view.turns === 1 && bias && playBest !== worst ? HABIT_WEIGHT : 1;
}

export const shrewd: Tactics<View, Event, HandBias> = {
  weigh(view, options, bias) {
    const { own } = view;
    if (!own) return options.map((option) => TECHNIQUE_WEIGHTS[option] ?? 0);
    const weigh = (option: string): number => weighOption(view, own, option, bias ?? 0);
    // A die that suits the technique is not played without it.
    return options.map((option) => {
      const announced = `${option}:${own.technique}`;
      return options.includes(announced) && weigh(announced) ? 0 : weigh(option);
    });
  },
  observe: (bias, event, seat) => (event.type === 'reveal' ? (bias ?? 0) + event.faces[1 - seat] - MEAN_FACE : bias),
};
