import { Mistake, required } from '../kernel/mistake';
import type { Tactics } from '../kernel/tactics';
import { buildGame, MOST_STATES, whyUnsolvable } from './markov-game/build-game';
import { policyIteration, strategiesIn, type Solution } from './markov-game/policy-iteration';
import { allStartStates, anyStartState, type OddsRules } from './prepared-fight';
import { finish, type Work } from './slices';

/** Past this many states `perfect` would keep a reader waiting. The stock fight has 44,800. */
export const MOST_STATES_IN_PLAY = 500_000;
const SOLUTIONS_KEPT = 3;

/** Tactics that solve the fight once, and then look each state up. With no `rival`, both seats play their best. */
function solvedTactics(name: string, ruleset: OddsRules, mostStates: number, rival?: Tactics): Tactics {
  const solvable = required(ruleset.solvable);
  let solutions: Solution[] = [];

  const solutionFor = (view: unknown): Solution | undefined => {
    const { config, state, seat } = solvable.recall(view);
    return solutions.find(({ game, fixed }) => {
      // A story copies its variables on every passage, the config among them.
      if (game.config !== config && JSON.stringify(game.config) !== JSON.stringify(config)) return false;
      game.config = config;
      const fits = solvable.health(state).every((health, side) => health <= game.health[side]);
      return fits && fixed?.seat !== seat && game.indexOf.has(solvable.key(config, state));
    });
  };

  /** The solution in use goes first, where it is found without comparing configs. */
  const keep = (solution: Solution): void => {
    solutions = [...new Set([solution, ...solutions])].slice(0, SOLUTIONS_KEPT);
  };

  function* solve(view: unknown): Work<void> {
    const known = solutionFor(view);
    if (known) return keep(known);
    const { config, state, seat } = solvable.recall(view);
    const fight = { ruleset, config };
    if (ruleset.outcome(config, state)) return;
    // Solving from the start gives the same figures to the last digit, however far on a reload finds the fight.
    const starts = ruleset.questions?.(config).length ? [] : allStartStates(fight).map((start) => start.state);
    const game = yield* buildGame(fight, [...starts, state]);
    keep(yield* policyIteration(game, rival && { seat: 1 - seat, tactics: rival }));
  }

  const prepare = (view: unknown): Work<void> => {
    const { config, state } = solvable.recall(view);
    const fight = { ruleset, config };
    // In play, the story may unlock any maneuver later on.
    const why =
      whyUnsolvable(fight, state, mostStates) ??
      (rival ? undefined : whyUnsolvable(fight, anyStartState(fight), mostStates));
    if (why) throw new Mistake(`The tactics "${name}" cannot solve this fight: ${why}. Use tactics "shrewd".`);
    return solve(view);
  };

  return {
    prepare,
    weigh(view) {
      const solution = solutionFor(view) ?? (finish(prepare(view)), solutions[0]);
      const { state, seat } = solvable.recall(view);
      return strategiesIn(solution, state)[seat];
    },
  };
}

/** The mixed equilibrium: no way of playing does better against it than it would itself. */
export const perfect = (ruleset: OddsRules): Tactics => solvedTactics('perfect', ruleset, MOST_STATES_IN_PLAY);

/** The best reply to `rival`, for analysis. If the rival learns, it is the best reply to how it plays at first. */
export const counter = (ruleset: OddsRules, rival: Tactics): Tactics =>
  solvedTactics('counter', ruleset, MOST_STATES, rival);
