import type { FightState } from '../../kernel/fight';
import type { Seat } from '../../kernel/fighter';
import { copy } from '../../kernel/json';
import type { Solvable } from '../../kernel/solvable';
import { cyclesOf, SELF_SLOT, type Cycles } from '../absorbing-chain';
import type { PreparedFight } from '../prepared-fight';
import { sliceTimer, type Work } from '../slices';

/** Finding the order of elimination takes time that grows with the square of this. */
export const MOST_SITUATIONS = 2500;

/** A branch of one pair of choices, tied into the graph. */
export interface Edge {
  /** The index of each seat's option. */
  row: number;
  column: number;
  chance: number;
  to: number;
  target: Seat;
  damage: readonly number[];
  /** `chance`, split by whether any damage is done. */
  harmless: number;
  harmful: number;
  /** Where `harmless` goes in the cycles. */
  slot: number;
}

export interface Situation {
  state: FightState;
  /** By seat. */
  options: (readonly string[])[];
  /** None where the fight has ended in a draw. */
  transitions: Edge[];
}

/** Every situation of a fight, each exchange worked out once for all Healths. */
export interface MarkovGame extends PreparedFight {
  solvable: Solvable<unknown, FightState>;
  situations: Situation[];
  indexOf: Map<string, number>;
  cycles: Cycles;
  /** By seat, the most Health. */
  health: number[];
  /** By seat, how far apart two states lie in a table when they differ by 1 Health. */
  strides: number[];
  states: number;
}

/** Why the fight cannot be solved from this state, if it cannot. */
export function whyUnsolvable(
  { ruleset, config }: PreparedFight,
  state: FightState,
  mostStates: number,
): string | undefined {
  const { solvable } = ruleset;
  if (!solvable) return 'these rules have no exact solver';
  const situations = solvable.situations(config, state);
  const [first, second] = solvable.health(state);
  const over = (count: number, what: string, most: number): string | undefined =>
    count > most
      ? `it has ${count.toLocaleString('en')} ${what}, and the limit is ${most.toLocaleString('en')}`
      : undefined;
  return (
    solvable.obstacle(config, state) ??
    over(situations * first * second, 'states', mostStates) ??
    over(situations, 'states for each pair of Healths', MOST_SITUATIONS)
  );
}

/** Where the states with this pair of Healths begin in a table of all states. */
export function blockAt({ strides }: MarkovGame, health: readonly number[]): number {
  return (health[0] - 1) * strides[0] + (health[1] - 1) * strides[1];
}

/** The pair of Healths of the block that begins at `start`. */
export function healthAt({ strides }: MarkovGame, start: number): number[] {
  return [Math.floor(start / strides[0]) + 1, (start % strides[0]) / strides[1] + 1];
}

/** Explores all that can follow from `roots`, in none of which the fight is over. */
export function* buildGame(bout: PreparedFight, roots: FightState[]): Work<MarkovGame> {
  const { ruleset, config } = bout;
  const solvable = ruleset.solvable as MarkovGame['solvable'];
  const situations: Situation[] = [];
  const indexOf = new Map<string, number>();
  const isDue = sliceTimer();
  const find = (state: FightState): number => {
    const key = solvable.key(config, state);
    if (!indexOf.has(key)) indexOf.set(key, situations.push({ state, options: [[], []], transitions: [] }) - 1);
    return indexOf.get(key) as number;
  };

  let explored = 0;
  for (const root of roots) {
    for (find(copy(root)); explored < situations.length; explored++) {
      const { state, options, transitions: edges } = situations[explored];
      if (ruleset.outcome(config, state)) continue;
      for (const seat of [0, 1]) options[seat] = ruleset.options(config, state, seat);
      options[0].forEach((first, row) =>
        options[1].forEach((second, column) => {
          for (const { chance, state: next, target, damage } of solvable.branches(config, state, [first, second])) {
            if (!chance) continue;
            const harmful = chance * damage.reduce((sum, share, amount) => (amount ? sum + share : 0), 0);
            const harmless = chance * damage[0];
            edges.push({ row, column, chance, to: find(next), target, damage, harmless, harmful, slot: SELF_SLOT });
          }
        }),
      );
      if (isDue()) yield 0;
    }
  }

  const cycles = cyclesOf(
    situations.map(({ transitions: edges }) => edges.filter((edge) => edge.harmless).map((edge) => edge.to)),
  );
  situations.forEach(({ transitions: edges }, from) => {
    for (const edge of edges) edge.slot = cycles.slots[from].get(edge.to) ?? SELF_SLOT;
  });
  const health = [0, 1].map((seat) => Math.max(...roots.map((root) => solvable.health(root)[seat])));
  const strides = [situations.length * health[1], situations.length];
  return { ...bout, solvable, situations, indexOf, cycles, health, strides, states: strides[0] * health[0] };
}

/** Past this many states the odds are simulated. The stock fight has 44,800. */
export const MOST_STATES = 5_000_000;
