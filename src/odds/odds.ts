import type { StoryValue } from '../kernel/fight';
import type { FightSetup } from '../kernel/fighter';
import type { Tactics } from '../kernel/tactics';
import type { counter } from './best-play';
import type { exactChances } from './markov-game/exact-chances';
import { OverBudget } from './mdp/budget';
import { anyStartState, prepareFight, type OddsRules, type PreparedFight } from './prepared-fight';
import { ASKED_FOR, type Method, type Odds } from './results';
import { simulate, type SimulationOptions } from './simulate';
import { subtask, type Work } from './slices';

/** What solves a `Solvable` game. It comes with the ruleset, so that a pack with no such game does not carry it. */
export interface Solver {
  /** Why this fight cannot be solved, if it cannot. */
  obstacle(fight: PreparedFight): string | undefined;
  exactChances: typeof exactChances;
  counter: typeof counter;
}

declare module '../kernel/ruleset' {
  interface Rules {
    solver?: Solver;
  }
}

/** A number of `fights` asks for a simulation, even where the odds could be exact. */
export interface OddsRequest extends SimulationOptions {
  method?: Method;
  /** Answers a `when` or `supply` expression. It is asked once; supplies then count down within each fight. */
  ask?(question: string): number;
  /** Gives the value of something that the ruleset reads. It too is asked once. */
  read?(expression: string): StoryValue;
}

function reasonToSimulate(
  fight: PreparedFight,
  tactics: readonly Tactics[],
  { fights, method }: OddsRequest,
): string | undefined {
  if (fights || method === 'simulate') return ASKED_FOR;
  if (fight.ruleset.explorable) return 'only the command and the workshop solve battles';
  if (!fight.ruleset.solver) return 'these rules have no exact solver';
  return (
    fight.ruleset.solver.obstacle(fight) ??
    (tactics.some(({ observe }) => observe) ? 'tactics that learn are in play' : undefined)
  );
}

/** The first fighter's chances: exact where they can be, and otherwise an estimate. */
export function* oddsOf(
  { ruleset, tactics }: { ruleset: OddsRules; tactics: readonly Tactics[] },
  setup: FightSetup,
  request: OddsRequest = {},
): Work<Odds> {
  const fight = prepareFight(ruleset, setup, request.ask, request.read);
  const first = anyStartState(fight);
  const known = reasonToSimulate(fight, tactics, request);
  if (known && request.method === 'solve') throw new OverBudget(known);
  let done = 0;
  for (const [seat, own] of tactics.entries()) {
    // Of two seats with the same tactics, the second has nothing left to prepare.
    if (!own.prepare || tactics.indexOf(own) < seat || ruleset.outcome(fight.config, first)) continue;
    yield* subtask(own.prepare(ruleset.view(fight.config, first, seat)), done, (done = (1 + done) / 2));
  }

  const exact = known || !ruleset.solver ? null : yield* subtask(ruleset.solver.exactChances(fight, tactics), done, 1);
  if (exact) return { ...exact, exact: true };
  const reason = known ?? 'the tactics depend on the turn or on chance';
  if (request.method === 'solve') throw new OverBudget(reason);
  const estimate = yield* subtask(simulate(fight, tactics, request), done, 1);
  return { ...estimate, exact: false, reason };
}
