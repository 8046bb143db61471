import { BEATS, STANCES } from '../../../src/modules/stances/picks';
import type { Stance, View } from '../../../src/modules/stances/stance-types';
import { preferring, type Habit } from '../trial';

type Pattern = (view: View, seat: number) => Stance;

const longer = (cycles: Stance[][]) => cycles.flatMap((cycle) => STANCES.map((stance) => [...cycle, stance]));
const singles = longer([[]]);
const mixed = [...longer(singles), ...longer(longer(singles))].filter((cycle) => new Set(cycle).size > 1);
const lastOf = (view: View, seat: number) => view.last[seat]?.stance ?? 'all-out';

/** Every cycle of up to three stances, and the plain answers to the last round. */
const PATTERNS: Record<string, Pattern> = {
  ...Object.fromEntries(
    [...singles, ...mixed].map((cycle) => [cycle.join(', '), (view: View) => cycle[view.turns % cycle.length]]),
  ),
  'their last stance': (view, seat) => lastOf(view, 1 - seat),
  'what beats their last stance': (view, seat) => BEATS[BEATS[lastOf(view, 1 - seat)]],
  'what their last stance beats': (view, seat) => BEATS[lastOf(view, 1 - seat)],
  'all-out on a bonus, else defend': (view, seat) => (view.fighters[seat].bonus ? 'all-out' : 'defend'),
  'all-out on a bonus, else careful': (view, seat) => (view.fighters[seat].bonus ? 'all-out' : 'careful'),
};

/** The powers to use while EP lasts. */
const SPENDING: Record<string, (stance: Stance) => string> = {
  'no powers': () => '',
  double: () => 'double',
  'double when all-out': (stance) => (stance === 'all-out' ? 'double' : ''),
  'double hinder surge': () => 'double hinder surge',
  'reroll under 4': () => 'reroll',
  heal: () => 'heal',
};

/** For a duel: every pattern of stances, with every way to spend EP. */
export const HABITS: Habit[] = Object.entries(PATTERNS).flatMap(([patternName, pattern]) =>
  Object.entries(SPENDING).map(([spendingName, powersFor]) => ({
    name: `${patternName}; ${spendingName}`,
    tactics: preferring((view: View) => {
      if (view.own) return [view.own.face < 4 ? 'reroll' : 'keep'];
      const stance = pattern(view, view.seat!);
      const plain = `${stance} ${1 - view.seat!}`;
      return [`${plain} ${powersFor(stance)}`, plain];
    }),
  })),
);
