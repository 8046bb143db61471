import type { FightState } from '../../kernel/fight';
import type { Seat } from '../../kernel/fighter';
import { copy } from '../../kernel/json';
import { cached } from '../../kernel/memo';
import { required } from '../../kernel/mistake';
import type { Solvable } from '../../kernel/solvable';
import { uniform, type Tactics } from '../../kernel/tactics';
import { absorbingChain, eliminate, MOST_CHAIN_STATES, type AbsorbingChain } from '../absorbing-chain';
import { optionChances, type PreparedFight } from '../prepared-fight';
import { sliceTimer, type Work } from '../slices';

/** Past this many states the odds are simulated. The stock fight has 44,800. */
export const MOST_STATES = 5_000_000;

/** One way that a pair of choices can turn out. */
interface Transition {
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
  /** Where `harmless` goes in the chain's links. */
  slot: number;
}

/** A state less its Health. */
export interface Situation {
  state: FightState;
  /** By seat. */
  options: (readonly string[])[];
  /** None where the fight has ended in a draw. */
  transitions: Transition[];
}

/**
 * A fight as a zero-sum Markov game. Each situation's transitions are worked out once for all Healths. A table of
 * states has one *block* for each pair of Healths, and in it one entry for each situation.
 */
export interface MarkovGame extends PreparedFight {
  solvable: Solvable<unknown, FightState>;
  situations: Situation[];
  /** By key, the index of a situation. */
  indexOf: Map<string, number>;
  /** The transitions within one block, which are those that do no damage. */
  chain: AbsorbingChain;
  /** By seat, the most Health. */
  health: number[];
  /** By seat, how far apart two states lie in a table when they differ by 1 Health. */
  strides: number[];
  states: number;
}

/** By seat, the chance of each option in one state. */
export type Strategies = number[][];

/** Why the fight cannot be solved from this state, if it cannot. */
export function whyUnsolvable(fight: PreparedFight, state: FightState, mostStates: number): string | undefined {
  const { solvable } = fight.ruleset;
  if (!solvable) return 'these rules have no exact solver';
  const situations = solvable.situations(fight.config, state);
  const [first, second] = solvable.health(state);
  const over = (count: number, what: string, most: number): string | undefined =>
    count > most
      ? `it has ${count.toLocaleString('en')} ${what}, and the limit is ${most.toLocaleString('en')}`
      : undefined;
  return (
    solvable.obstacle(fight.config, state) ??
    over(situations * first * second, 'states', mostStates) ??
    over(situations, 'states for each pair of Healths', MOST_CHAIN_STATES)
  );
}

/** Explores all that can follow from `roots`, in none of which the fight is over. */
export function* buildGame(fight: PreparedFight, roots: FightState[]): Work<MarkovGame> {
  const { ruleset, config } = fight;
  const solvable = required(ruleset.solvable);
  const situations: Situation[] = [];
  const indexOf = new Map<string, number>();
  const isDue = sliceTimer();
  const find = (state: FightState): number =>
    cached(
      indexOf,
      solvable.key(config, state),
      () => situations.push({ state, options: [[], []], transitions: [] }) - 1,
    );

  const expand = ({ state, options, transitions }: Situation): void => {
    for (const seat of [0, 1]) options[seat] = ruleset.options(config, state, seat);
    for (const [row, first] of options[0].entries()) {
      for (const [column, second] of options[1].entries()) {
        for (const { chance, state: next, target, damage } of solvable.branches(config, state, [first, second])) {
          if (!chance) continue;
          const harmful = chance * damage.reduce((sum, share, amount) => (amount ? sum + share : 0), 0);
          const harmless = chance * damage[0];
          transitions.push({ row, column, chance, to: find(next), target, damage, harmless, harmful, slot: 0 });
        }
      }
    }
  };
  let explored = 0;
  for (const root of roots) {
    for (find(copy(root)); explored < situations.length; explored++) {
      if (!ruleset.outcome(config, situations[explored].state)) expand(situations[explored]);
      if (isDue()) yield 0;
    }
  }

  const chain = absorbingChain(
    situations.map(({ transitions }) => transitions.filter(({ harmless }) => harmless).map(({ to }) => to)),
  );
  situations.forEach(({ transitions }, from) => {
    for (const transition of transitions) transition.slot = chain.slotOf(from, transition.to);
  });
  const health = [0, 1].map((seat) => Math.max(...roots.map((root) => solvable.health(root)[seat])));
  const strides = [situations.length * health[1], situations.length];
  return { ...fight, solvable, situations, indexOf, chain, health, strides, states: strides[0] * health[0] };
}

export const situationIndex = ({ indexOf, solvable, config }: MarkovGame, state: FightState): number =>
  required(indexOf.get(solvable.key(config, state)));

/** Where the block of this pair of Healths begins in a table. */
export const blockAt = ({ strides }: MarkovGame, health: readonly number[]): number =>
  (health[0] - 1) * strides[0] + (health[1] - 1) * strides[1];

/** The pair of Healths of the block that begins at `start`. */
export function healthAt({ strides }: MarkovGame, start: number): number[] {
  return [Math.floor(start / strides[0]) + 1, (start % strides[0]) / strides[1] + 1];
}

const evenly = (options: readonly string[]): number[] => options.map(() => 1 / options.length);

export const uniformStrategies = ({ options }: Situation): Strategies => options.map(evenly);

/** The chance of each of a seat's options in one state, under these tactics. */
export function strategyOf(
  game: MarkovGame,
  tactics: Tactics,
  seat: Seat,
  { state, options }: Situation,
  health: number[],
  turns: number = 0,
): number[] {
  if (options[seat].length < 2 || tactics === uniform) return evenly(options[seat]);
  state.turns = turns;
  const current = game.solvable.health(state);
  current[0] = health[0];
  current[1] = health[1];
  return optionChances(game, state, seat, tactics, options[seat]);
}

/** Makes the chain that of these strategies, by situation. `discount` is added to the chance of every exit. */
export function loadChain({ situations, chain }: MarkovGame, strategies: Strategies[], discount: number): void {
  const { links, exits } = chain;
  links.fill(0);
  for (let index = 0; index < situations.length; index++) {
    const { transitions } = situations[index];
    const rows = strategies[index][0];
    const columns = strategies[index][1];
    let exit = transitions.length ? discount : 1;
    for (const { row, column, slot, harmless, harmful } of transitions) {
      const picked = rows[row] * columns[column];
      links[slot] += picked * harmless;
      exit += picked * harmful;
    }
    exits[index] = exit;
  }
  eliminate(chain);
}
