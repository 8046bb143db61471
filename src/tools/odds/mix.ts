/** The odds of a fight to which readers come in several ways. */
import { wilsonMargin, Z_95 } from '../../odds/simulate';
import type { Figures } from './compute-odds';
import { joinedCosts } from './in-parts';

export interface Mix<Subject> {
  /** The commonest first, each with the number of runs that came so. */
  ways: { subject: Subject; runs: number }[];
  /** How many runs came, and of how many. */
  runs: number;
  of: number;
}

/** Student's t is near `Z_95 * (1 + SMALL_SAMPLE / (runs - 1))`. */
const SMALL_SAMPLE = 1.5;

/** The figures of each way, weighed by its runs. The margin is that of the simulation and of the runs together. */
export function mixed({ ways, runs, of }: Mix<unknown>, all: readonly Figures[]): Figures {
  const [first] = all;
  const arrivals = { runs, of, ways: ways.length };
  if (all.length === 1) return { ...first, arrivals };
  const shares = ways.map((way) => way.runs / runs);
  const mean = (figureOf: (figures: Figures, place: number) => number | undefined): number =>
    all.reduce((sum, figures, place) => sum + (figureOf(figures, place) ?? 0) * shares[place], 0);
  const figures: Figures = { ...first, exact: false, left: undefined, states: undefined, arrivals };
  for (const name of ['win', 'lose', 'draw', 'turns', 'endless', 'clicks'] as const)
    if (name in first) figures[name] = mean((each) => each[name]);
  const win = Math.min(1, figures.win);

  const noiseOf = ({ win: own, fights }: Figures): number => (fights ? (own * (1 - own)) / fights : 0);
  // A simulation's own noise sets the ways further apart than they are.
  const spread = mean((each, place) => (each.win - win) ** 2 - noiseOf(each) * (1 - shares[place]));
  const wins = all.map((each) => each.win);
  const ofRuns = Z_95 * (1 + SMALL_SAMPLE / (runs - 1)) * Math.sqrt(Math.max(0, spread) / (runs - 1));
  // As in Wilson's interval, a way that is rare among these runs may be less rare among all.
  const ofRare = (Math.max(...wins) - Math.min(...wins)) / runs;
  const worth = 1 / mean(({ fights }, place) => (fights ? shares[place] / fights : 0));
  const ofFights = first.fights ? wilsonMargin(win, worth) : 0;

  const picked = [...new Set(all.flatMap(({ picks = {} }) => Object.keys(picks)))];
  return {
    ...figures,
    win,
    margin: Math.min(Math.max(win, 1 - win), Math.hypot(ofRuns + ofRare, ofFights)),
    reason: `readers arrive in ${ways.length} ways`,
    ...(first.fights && { fights: all.reduce((sum, { fights = 0 }) => sum + fights, 0) }),
    ...(first.costs && { costs: joinedCosts(all.map((each, place) => ({ ...each, fights: shares[place] }))) }),
    ...(first.through && { through: first.through.map((_, place) => mean(({ through }) => through?.[place])) }),
    ...(first.picks && { picks: Object.fromEntries(picked.map((name) => [name, mean(({ picks }) => picks?.[name])])) }),
  };
}
