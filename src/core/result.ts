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

export function resultOf(game: Game, match: Match, people: readonly Person[]): FightResult | null {
  const outcome = outcomeOf(game, match);
  if (!outcome) return null;
  // A fighter who takes two seats is "goblin" and "goblin-2".
  const keys = people.map(({ id }, seat) => {
    const earlier = people.slice(0, seat).filter((person) => person.id === id).length;
    return earlier ? `${id}-${earlier + 1}` : id;
  });
  const result: FightResult = {
    outcome: verdictOf(outcome),
    reason: match.conceded.includes(0) ? 'surrender' : outcome.reason,
    winner: outcome.winner === null ? null : keys[outcome.winner],
    turns: match.state.turns,
  };
  const tallies = { ...game.ruleset.tally(match.state), ...(outcome.places && { places: outcome.places }) };
  for (const [name, figures] of Object.entries(tallies)) {
    result[name] = Object.fromEntries(keys.map((key, seat) => [key, figures[seat]]));
  }
  return result;
}
