/** A simulation is made of parts, each with dice of its own, so its figures are the same on any number of threads. */
import { CostTally, type Cost } from '../../odds/results';
import { QUICK_SHARE } from '../../odds/sequence-odds';
import { wilsonMargin, type SimulationOptions } from '../../odds/simulate';
import type { Figures } from './compute-odds';

export type Part = Pick<SimulationOptions, 'fights' | 'seed' | 'share'>;

/** Of the usual simulation. */
const SHARE_OF_PART = 1 / 16;
/** For a number of fights that is asked for. */
const COUNTED = { mostParts: 64, leastFights: 100 };

const seedOf = (seed: Part['seed'], place: number): Part['seed'] => (place ? `${seed ?? 0}/${place}` : seed);

export function partsOf({ fights, seed }: Part, quick?: boolean): Part[] {
  const length = fights
    ? Math.max(1, Math.min(COUNTED.mostParts, Math.floor(fights / COUNTED.leastFights)))
    : (quick ? QUICK_SHARE : 1) / SHARE_OF_PART;
  return Array.from({ length }, (_, place) => ({
    seed: seedOf(seed, place),
    ...(fights ? { fights: Math.floor((fights + place) / length) } : { share: SHARE_OF_PART }),
  }));
}

/** A share of these parts, in as few as will hold it. `place` picks its dice. */
export function shareOf(parts: readonly Part[], share: number, place: number): Part[] {
  const length = Math.ceil(parts.length * share);
  const scale = (parts.length * share) / length;
  return parts.slice(0, length).map((part) => ({
    seed: place ? `${part.seed ?? 0}:${place}` : part.seed,
    ...(part.fights ? { fights: Math.ceil(part.fights * scale) } : { share: (part.share ?? 1) * scale }),
  }));
}

/** Each part counts by its `fights`. */
export function joinedCosts(parts: readonly Figures[]): Cost[] {
  const tally = new CostTally();
  const won = parts.filter(({ win }) => win > 0);
  const lines = new Map(
    won.flatMap(({ costs = [] }) => costs.map(({ name, kind }) => [name, { name, kind }] as const)),
  );
  for (const { costs, fights = 0, win } of won) {
    // A part leaves out what nobody ever had.
    const all = [...lines.values()].map(
      (line): Cost => costs?.find(({ name }) => name === line.name) ?? { ...line, start: 0, spent: 0, left: [[0, 1]] },
    );
    const starts = all.map((cost) => ({ ...cost, amount: cost.start }));
    tally.addStart(starts, fights);
    for (const cost of all)
      for (const [amount, chance] of cost.left) tally.addWin([{ ...cost, amount }], chance * win * fights);
  }
  return tally.costs();
}

/** The figures of all these simulations together. */
export function joined(parts: readonly Figures[]): Figures {
  const [first] = parts;
  const fights = parts.reduce((sum, part) => sum + (part.fights ?? 0), 0);
  // Each figure is the mean of a count, so rounding gives that count back exactly.
  const mean = (figureOf: (part: Figures) => number | undefined): number =>
    parts.reduce((sum, part) => sum + Math.round((figureOf(part) ?? 0) * (part.fights ?? 0)), 0) / fights;
  const figures = { ...first, fights };
  for (const name of ['win', 'lose', 'draw', 'turns', 'endless', 'clicks'] as const)
    if (name in first) figures[name] = mean((part) => part[name]);
  const picked = [...new Set(parts.flatMap(({ picks = {} }) => Object.keys(picks)))];
  return {
    ...figures,
    margin: wilsonMargin(figures.win, fights),
    ...(first.costs && { costs: joinedCosts(parts) }),
    ...(first.through && { through: first.through.map((_, place) => mean(({ through }) => through?.[place])) }),
    ...(first.picks && { picks: Object.fromEntries(picked.map((name) => [name, mean(({ picks }) => picks?.[name])])) }),
  };
}
