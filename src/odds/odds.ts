import type { StoryValue } from '../kernel/fight';
import type { FightSetup } from '../kernel/fighter';
import type { Game } from '../kernel/match';
import { exactChances } from './markov-game/exact-chances';
import { MOST_STATES, whyUnsolvable } from './markov-game/build-game';
import { anyStartState, prepareFight, type PreparedFight } from './prepared-fight';
import { ASKED_FOR, type Odds } from './results';
import { simulate, type SimulationOptions } from './simulate';
import { subtask, type Work } from './slices';

/** A number of `fights` asks for a simulation, even where the odds could be exact. */
export interface OddsRequest extends SimulationOptions {
  /** Answers a `when` or `supply` expression. It is asked once; supplies then count down within each fight. */
  ask?(question: string): number;
  /** Gives the value of something that the ruleset reads. It too is asked once. */
  read?(expression: string): StoryValue;
}

function reasonToSimulate(bout: PreparedFight, { tactics }: Game, { fights }: OddsRequest): string | undefined {
  if (fights) return ASKED_FOR;
  if (bout.ruleset.explorable) return 'only the command and the workshop solve battles';
  return (
    whyUnsolvable(bout, anyStartState(bout), MOST_STATES) ??
    (tactics.some(({ observe }) => observe) ? 'tactics that learn are in play' : undefined)
  );
}

/** The first fighter's chances: exact where they can be, and otherwise an estimate. */
export function* oddsOf(game: Game, setup: FightSetup, request: OddsRequest = {}): Work<Odds> {
  const { ruleset, tactics } = game;
  const bout = prepareFight(ruleset, setup, request.ask, request.read);
  const first = anyStartState(bout);
  let done = 0;
  for (const [seat, own] of tactics.entries()) {
    // Of two seats with the same tactics, the second has nothing left to think about.
    if (!own.prepare || tactics.indexOf(own) < seat || ruleset.outcome(bout.config, first)) continue;
    yield* subtask(own.prepare(ruleset.view(bout.config, first, seat)), done, (done = (1 + done) / 2));
  }

  const reason = reasonToSimulate(bout, game, request);
  const exact = reason ? null : yield* subtask(exactChances(bout, tactics), done, 1);
  if (exact) return { ...exact, exact: true };
  const estimate = yield* subtask(simulate(bout, tactics, request), done, 1);
  return { ...estimate, exact: false, reason: reason ?? 'the tactics depend on the turn or on chance' };
}
