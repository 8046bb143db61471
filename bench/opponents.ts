import { HABITS as BRAWL_HABITS } from '../test/modules/brawl/habits';
import { HABITS as CLOSED_FISTS_HABITS } from '../test/modules/closed-fists/habits';
import { HABITS as STANCE_HABITS } from '../test/modules/stances/habits';
import { trial, type Habit } from '../test/modules/trial';

/** No fixed habit should beat `shrewd` more often than this. */
const MOST_FOR_A_HABIT = 0.52;

interface Contest {
  rules: string;
  /** The least that `shrewd` should win against `random`. */
  least: number;
  habits: Habit[];
  /** Each heat plays so many fights a habit, and keeps the strongest for the next. */
  heats: { fights: number; keep: number }[];
  /** The fights behind each figure that is printed. */
  fights: number;
}

const CONTESTS: Contest[] = [
  { rules: 'brawl', least: 0.68, habits: BRAWL_HABITS, heats: [{ fights: 2000, keep: 3 }], fights: 20_000 },
  {
    rules: 'stances',
    least: 0.8,
    habits: STANCE_HABITS,
    heats: [
      { fights: 40, keep: 30 },
      { fights: 250, keep: 3 },
    ],
    fights: 3000,
  },
  {
    rules: 'closed-fists',
    least: 0.6,
    habits: CLOSED_FISTS_HABITS,
    heats: [
      { fights: 200, keep: 60 },
      { fights: 1500, keep: 10 },
      { fights: 6000, keep: 3 },
    ],
    fights: 30_000,
  },
];

type Figure = ReturnType<typeof trial>;

const percent = (share: number, digits = 1): string => `${(100 * share).toFixed(digits)}%`;

const shown = ({ win, margin, fights }: Figure): string => `${percent(win)} ± ${percent(margin)} of ${fights} fights`;

/** `slack` is how far the figure lies on the right side of its target. */
function verdict(slack: number, { margin }: Figure): string {
  return (slack >= 0 ? 'met' : 'MISSED') + (Math.abs(slack) < margin ? ', by less than the margin' : '');
}

/** The strongest first. Each heat has seeds of its own, so the luck that picked a habit is not in its figure. */
function ranked(rules: string, habits: Habit[], fights: number, heat: string): (Habit & { figure: Figure })[] {
  return habits
    .map((habit) => ({ ...habit, figure: trial(rules, [habit.tactics, 'shrewd'], fights, `${heat} ${habit.name}`) }))
    .sort((a, b) => b.figure.win - a.figure.win);
}

export function benchOpponents(): void {
  console.log('\nOpponents: the share of fights won, with its 95% margin');
  for (const { rules, least, habits, heats, fights } of CONTESTS) {
    console.log(`  ${rules}`);
    const easy = trial(rules, ['shrewd', 'random'], fights, 'random');
    console.log(
      `    shrewd against random: ${shown(easy)} (at least ${percent(least, 0)} wanted: ${verdict(easy.win - least, easy)})`,
    );

    let field = habits;
    heats.forEach((heat, number) => (field = ranked(rules, field, heat.fights, `heat ${number}`).slice(0, heat.keep)));
    console.log(
      `    the strongest of ${habits.length} fixed habits against shrewd (at most ${percent(MOST_FOR_A_HABIT, 0)} wanted):`,
    );
    for (const { name, figure } of ranked(rules, field, fights, 'final')) {
      console.log(`      ${name}: ${shown(figure)} (${verdict(MOST_FOR_A_HABIT - figure.win, figure)})`);
    }
  }
}
