import type { Person } from './fighter';
import { outcomeOf, sideOf, type Game, type Match } from './match';
import type { Outcome } from './fight';

export type Verdict = 'win' | 'lose' | 'draw';

/** How a fight ended, seen from its first fighter. The ruleset's tallies, such as `health`, are added by id. */
export interface FightResult {
  outcome: Verdict;
  reason: string;
  winner: string | null;
  /** Under rules with sides: all of the side that won, the fallen too. */
  winners?: string[];
  turns: number;
  [tally: string]: string | number | null | undefined | string[] | Record<string, number>;
}

export function verdictOf({ winner, winners, places }: Outcome): Verdict {
  if (winner !== null) return winner === 0 || winners?.includes(0) ? 'win' : 'lose';
  return (places?.[0] ?? 1) === 1 ? 'draw' : 'lose';
}

/** A fighter who takes two seats is "goblin" and "goblin-2". */
export function seatKeys(people: readonly Pick<Person, 'id' | 'key'>[]): string[] {
  return people.map(({ id, key }, seat) => {
    if (key) return key;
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
  const { winner, winners, places } = outcome;
  const keys = seatKeys(people);
  return {
    outcome: verdictOf(outcome),
    reason: match.conceded.some((seat) => sideOf(game, match, seat) === 0) ? 'surrender' : outcome.reason,
    winner: winner === null ? null : keys[winner],
    ...(game.ruleset.roleOf && { winners: (winners ?? (winner === null ? [] : [winner])).map((seat) => keys[seat]) }),
    turns: match.state.turns,
    ...talliesOf({ ...game.ruleset.tally(match.state), ...(places && { places }) }, people),
  };
}
