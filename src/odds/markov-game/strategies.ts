import type { Seat } from '../../kernel/fighter';
import { Mistake } from '../../kernel/mistake';
import { uniform, type Tactics } from '../../kernel/tactics';
import type { MarkovGame, Situation } from './build-game';

/** By seat, the chance of each option. */
export type Mixes = number[][];

/** For each situation, every option as likely as any other. */
export function evenMixes({ situations }: MarkovGame): Mixes[] {
  return situations.map(({ options }) => options.map((list) => list.map(() => 1 / list.length)));
}

export function checkedWeights(weights: ArrayLike<number>, options: readonly string[]): ArrayLike<number> {
  if (weights?.length !== options.length) throw new Mistake('Tactics must return one weight for each option.');
  return weights;
}

/** What tactics that have learnt nothing yet do in one state. */
export function mixOf(
  graph: MarkovGame,
  tactics: Tactics,
  seat: Seat,
  { state, options }: Situation,
  health: number[],
  turns: number,
): number[] {
  const own = options[seat];
  if (own.length < 2 || tactics === uniform) return own.map(() => 1 / own.length);
  state.turns = turns;
  const current = graph.solvable.health(state);
  current[0] = health[0];
  current[1] = health[1];
  const weights = checkedWeights(tactics.weigh(graph.ruleset.view(graph.config, state, seat), own, null), own);
  const total = own.reduce((sum, _, option) => sum + weights[option], 0);
  // With no weight anywhere, play takes the first option.
  return own.map((_, option) => (total > 0 ? weights[option] / total : Number(!option)));
}

/** Loads the cycles with what happens when each situation is played by its mixes. `leak` is added to every exit. */
export function loadCycles({ situations, cycles: { links, exits } }: MarkovGame, mixes: Mixes[], leak: number): void {
  links.fill(0);
  for (let index = 0; index < situations.length; index++) {
    const { transitions: edges } = situations[index];
    const rows = mixes[index][0];
    const columns = mixes[index][1];
    let exit = edges.length ? leak : 1;
    for (const edge of edges) {
      const picked = rows[edge.row] * columns[edge.column];
      links[edge.slot] += picked * edge.harmless;
      exit += picked * edge.harmful;
    }
    exits[index] = exit;
  }
}
