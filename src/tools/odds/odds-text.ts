import { LIMITS } from '../../kernel/limits';
import { ASKED_FOR, type Odds } from '../../odds/results';
import { counted, grouped, listed, marginText, percent } from '../format';
import type { Figures } from './compute-odds';
import type { Matchup } from './matchup';

/** The odds of one fight, or of several in a row, for a front to show. */
export interface OddsResult {
  matchups: Matchup[];
  odds: Figures;
  /** Where `odds` leaves them out. */
  withInterrupts?: Figures;
  assumptions: string[];
  /** Where the fights stand, if they were asked for by passage. */
  passages?: string[];
}

/** Past this mean, enough fights reach the limit on steps for it to matter. */
const LONG_FIGHT = LIMITS.steps / 10;

function sidesOf({ setup }: Matchup): string {
  const named = setup.fighters.map(({ name, count, side }, seat) => ({
    name: count && count !== '1' ? `${name} ×${count}` : name,
    side: side ?? Math.min(seat, 1),
  }));
  return [0, 1].map((side) => listed(named.flatMap((one) => (one.side === side ? one.name : [])))).join(' against ');
}

export const matchupTitle = (matchups: Matchup[]): string => matchups.map(sidesOf).join('; then ');

export const turnsWord = ({ game }: Matchup): string => game.ruleset.oddsReport?.turnsWord ?? 'rounds';

/** How far the figures can be trusted. */
export function describeAccuracy({ exact, fights = 0, margin = 0, reason, lowerBound, arrivals }: Figures): string {
  const count = fights
    ? `${grouped(fights)} simulated ${fights === 1 ? 'fight' : 'fights'}`
    : `the exact odds of ${counted(arrivals?.runs ?? 0, 'run')}`;
  const bound = lowerBound ? ' The tactics shrewd stood in for the best play, so this is a lower bound.' : '';
  if (exact) return `Exact${arrivals ? ', for a reader who arrives as every run did' : ''}.${bound}`;
  const why = !reason || reason === ASKED_FOR ? '' : `, as ${reason}`;
  return `An estimate from ${count}${why}. The 95% margin on the win rate is ${marginText(margin)}.${bound}`;
}

/** What an author must know about how this fight ends. */
export function endingWarnings({ endless, turns, exact }: Odds): string[] {
  const fix = 'It counts as a draw. Lower a toughness or an armor, raise a damage roll, or limit the healing.';
  if (endless > 1 - 1e-9) return [`This fight ${exact ? 'can never end' : 'never ended'} with a winner. ${fix}`];
  if (endless > 0) return [`${percent(endless)} of the time this fight never ends with a winner. ${fix}`];
  if (turns < LONG_FIGHT) return [];
  return [
    `This fight is very long. One that plays itself is called off as a draw after ${grouped(LIMITS.steps)} steps.`,
  ];
}

/** What a win costs, but for what it leaves alone. */
export const costRows = ({ costs = [] }: Figures): string[][] =>
  costs
    .filter(({ kind, spent }) => kind === 'health' || Math.abs(spent) > 1e-9)
    .map(({ name, start, spent }) => [
      name,
      grouped(spent, 1),
      `of ${grouped(start, start % 1 > 1e-6 && start % 1 < 1 - 1e-6 ? 1 : 0)}`,
    ]);

export const pickRows = ({ picks = {} }: Figures): string[][] =>
  Object.entries(picks)
    .sort(([, a], [, b]) => b - a)
    .map(([maneuver, times]) => [maneuver, grouped(times, 2), times ? '' : 'never']);

export const throughRows = ({ odds: { through = [] }, passages = [] }: OddsResult): string[][] =>
  through.length > 1 ? through.map((chance, place) => [passages[place], percent(chance)]) : [];
