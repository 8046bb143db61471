import type { Person } from './fighter';
import { outcomeOf, type Game, type Match } from './match';
import type { Outcome } from './ruleset';

export type Verdict = 'win' | 'lose' | 'draw';

/** How a fight ended, seen from its first fighter. The ruleset's tallies, such as `health`, are added by id. */
export interface FightResult {
  outcome: Verdict;
  reason: string;
  winner: string | null;
  turns: number;
  [tally: string]: string | number | null | Record<string, number>;
}

export function verdictOf({ winner, places }: Outcome): Verdict {
  if (winner !== null) return winner === 0 ? 'win' : 'lose';
  return (places?.[0] ?? 1) === 1 ? 'draw' : 'lose';
}

/** A fighter who takes two seats is "goblin" and "goblin-2". */
export function seatKeys(people: readonly Pick<Person, 'id'>[]): string[] {
  return people.map(({ id }, seat) => {
    const earlier = people.slice(0, seat).filter((person) => person.id === id).length;
    return earlier ? `${id}-${earlier + 1}` : id;
  });
}

/** Turns figures by seat into figures by id. */
export function talliesOf(
  bySeat: Record<string, number[]>,
  people: readonly Person[],
): Record<string, Record<string, number>> {
  const byId = (figures: number[]): Record<string, number> =>
    Object.fromEntries(seatKeys(people).map((key, seat) => [key, figures[seat]]));
  return Object.fromEntries(Object.entries(bySeat).map(([name, figures]) => [name, byId(figures)]));
}

export function resultOf(game: Game, match: Match, people: readonly Person[]): FightResult | null {
  const outcome = outcomeOf(game, match);
  if (!outcome) return null;
  const { winner, places } = outcome;
  return {
    outcome: verdictOf(outcome),
    reason: match.conceded.includes(0) ? 'surrender' : outcome.reason,
    winner: winner === null ? null : seatKeys(people)[winner],
    turns: match.state.turns,
    ...talliesOf({ ...game.ruleset.tally(match.state), ...(places && { places }) }, people),
  };
}
