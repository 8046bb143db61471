import type { FightState } from '../kernel/fight';
import { Mistake } from '../kernel/mistake';
import type { Ruleset } from '../kernel/ruleset';
import type { Solvable } from '../kernel/solvable';
import type { Tactics } from '../kernel/tactics';
import { blockAt, buildGame, MOST_STATES, whyUnsolvable } from './markov-game/build-game';
import { mixOf } from './markov-game/strategies';
import { fillPayoffs, improve, planOf, type Plan } from './markov-game/policy-iteration';
import { allStartStates, anyStartState } from './prepared-fight';
import { finish, type Work } from './slices';

/** Past this many states `perfect` would keep a reader waiting. The stock fight has 44,800. */
export const MOST_STATES_IN_PLAY = 500_000;
const PLANS_KEPT = 3;

export interface BestPlay {
  /** Words the refusal of a fight that cannot be solved. */
  refusal(obstacle: string): string;
  mostStates: number;
  /** The tactics to reply to. Without them, the other seat is taken to play its best too. */
  rival?: Tactics;
}

/** Tactics that solve the fight once, and then look each state up. */
export function bestPlay(
  ruleset: Ruleset,
  { refusal, mostStates, rival }: BestPlay,
): Tactics & Required<Pick<Tactics, 'prepare'>> {
  const solvable = ruleset.solvable as Solvable<unknown, FightState>;
  let plans: Plan[] = [];

  const planFor = (view: unknown): Plan | undefined => {
    const { config, state, seat } = solvable.recall(view);
    return plans.find(({ graph, given }) => {
      // A story copies its variables on every passage, the config among them.
      if (graph.config !== config && JSON.stringify(graph.config) !== JSON.stringify(config)) return false;
      graph.config = config;
      const fits = solvable.health(state).every((health, side) => health <= graph.health[side]);
      return fits && !given[seat] && graph.indexOf.has(solvable.key(config, state));
    });
  };

  /** The plan in use goes first, where it is found without comparing configs. */
  const keep = (plan: Plan): void => {
    plans = [...new Set([plan, ...plans])].slice(0, PLANS_KEPT);
  };

  function* think(view: unknown): Work<void> {
    const known = planFor(view);
    if (known) return keep(known);
    const { config, state, seat } = solvable.recall(view);
    const bout = { ruleset, config };
    if (ruleset.outcome(config, state)) return;
    // Solving from the start gives the same figures to the last digit, however far on a reload finds the fight.
    const openings = ruleset.questions?.(config).length ? [] : allStartStates(bout).map((opening) => opening.state);
    const graph = yield* buildGame(bout, [...openings, state]);
    keep(yield* planOf(graph, seat ? [rival] : [undefined, rival]));
  }

  const prepare = (view: unknown): Work<void> => {
    const { config, state } = solvable.recall(view);
    const bout = { ruleset, config };
    // In play, the story may unlock any maneuver later on.
    const obstacle =
      whyUnsolvable(bout, state, mostStates) ??
      (rival ? undefined : whyUnsolvable(bout, anyStartState(bout), mostStates));
    if (obstacle) throw new Mistake(refusal(obstacle));
    return think(view);
  };

  return {
    prepare,
    weigh(view) {
      const plan = planFor(view) ?? (finish(prepare(view)), plans[0]);
      const { graph } = plan;
      const { config, state, seat } = solvable.recall(view);
      const index = graph.indexOf.get(solvable.key(config, state)) as number;
      const situation = graph.situations[index];
      const health = solvable.health(state);
      const payoffs = plan.payoffs[index];
      fillPayoffs(plan, blockAt(graph, health), health, situation, payoffs);
      const mixes = situation.options.map((options) => options.map(() => 0));
      if (rival) mixes[1 - seat] = mixOf(graph, rival, 1 - seat, situation, health, 0);
      improve(payoffs, mixes, rival ? 1 - seat : -1);
      return mixes[seat];
    },
  };
}

/** The mixed equilibrium: no way of playing does better against it than it would itself. */
export function perfect(ruleset: Ruleset): Tactics {
  return bestPlay(ruleset, {
    mostStates: MOST_STATES_IN_PLAY,
    refusal: (obstacle) => `The tactics "perfect" cannot solve this fight: ${obstacle}. Use tactics "shrewd".`,
  });
}

/** The best reply to `rival`, for analysis. If the rival learns, it is the best reply to how it plays at first. */
export function counter(ruleset: Ruleset, rival: Tactics): Tactics {
  return bestPlay(ruleset, {
    rival,
    mostStates: MOST_STATES,
    refusal: (obstacle) => `The tactics "counter" cannot solve this fight: ${obstacle}. Use tactics "shrewd".`,
  });
}
