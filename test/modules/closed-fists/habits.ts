import type { View } from '../../../src/modules/closed-fists/fists-types';
import { TECHNIQUE_IDS } from '../../../src/modules/closed-fists/techniques';
import { preferring, type Habit } from '../trial';

/** The place of each round's Hand among the dice left, from the lowest. */
const ORDERS = {
  'high, middle, low': [2, 1],
  'high, low, middle': [2, 0],
  'middle, high, low': [1, 1],
  'middle, low, high': [1, 0],
  'low, high, middle': [0, 1],
  'low, middle, high': [0, 0],
};

/** When the technique is used. */
const TIMINGS: Record<string, (view: View, face: number) => boolean> = {
  never: () => false,
  'at once': () => true,
  'from round 2': (view) => view.turns > 0,
  'from round 3': (view) => view.turns > 1,
  'on a low die': (_view, face) => face < 4,
  'on a 4': (_view, face) => face === 4,
};

function habit(technique: string, order: number[], timing: (view: View, face: number) => boolean) {
  return preferring((view: View) => {
    if (!view.own) return [technique];
    const { pool, hand } = view.own;
    const ranked = pool.map((_, place) => place).sort((a, b) => pool[a] - pool[b]);
    const place = ranked[order[view.turns] ?? 0];
    const play = `play:${place}`;
    const uses = timing(view, hand || pool[place])
      ? [`${play}:cheat:${ranked[0]}:6`, `${play}:${technique}`, 'juke', 'rebuke']
      : [];
    return ['call', ...uses, play, 'challenge', 'pass'];
  });
}

/** Every technique, with every order of play and every timing. Each calls out any cheat that it spots. */
export const HABITS: Habit[] = TECHNIQUE_IDS.flatMap((technique) =>
  Object.entries(ORDERS).flatMap(([orderName, order]) =>
    Object.entries(TIMINGS).map(([timingName, timing]) => ({
      name: `${technique}; ${orderName}; ${timingName}`,
      tactics: habit(technique, order, timing),
    })),
  ),
);
