import type { FightSetup } from '../kernel/fighter';
import type { Game } from '../kernel/match';
import type { StoryValue } from '../kernel/fight';
import type { Chances } from './chances';
import { exactChances } from './exact';
import { obstacleTo } from './graph';
import { anyOpening, boutOf, type Bout } from './openings';
import { simulate, type Onlooker } from './simulate';
import { stretch, type Work } from './slices';

/** Past this many states the odds are simulated. The stock fight has 44,800. */
export const MOST_STATES = 5_000_000;

export const ASKED_FOR = 'a simulation was asked for';

export interface Odds extends Chances {
  exact: boolean;
  /** Exact only: by seat, the chance of winning with each amount of Health left. */
  left?: number[][];
  /** Estimates only: 19 times in 20, the true `win` lies within this of the estimate. */
  margin?: number;
  /** Estimates only: how many fights were played. */
  fights?: number;
  /** Estimates only: why, as a clause: "a fighter can heal". */
  reason?: string;
}

export interface OddsRequest {
  /** Asks for a simulation of this many fights, even where the odds could be exact. */
  fights?: number;
  seed?: string | number;
  /** With no number of fights, the share of the usual number to simulate. */
  share?: number;
  /** Answers a `when` or `supply` expression. It is asked once; supplies then count down within each fight. */
  ask?(question: string): number;
  /** Gives the value of something that the ruleset reads. It too is asked once. */
  read?(expression: string): StoryValue;
  /** Sees how each simulated fight ends. */
  onlooker?: Onlooker;
}

function reasonToSimulate(bout: Bout, { tactics }: Game, { fights }: OddsRequest): string | undefined {
  if (fights) return ASKED_FOR;
  if (bout.ruleset.explorable) return 'only the command and the workshop solve battles';
  return (
    obstacleTo(bout, anyOpening(bout), MOST_STATES) ??
    (tactics.some(({ observe }) => observe) ? 'tactics that learn are in play' : undefined)
  );
}

/** The first fighter's chances: exact where they can be, and otherwise an estimate. */
export function* oddsOf(game: Game, setup: FightSetup, request: OddsRequest = {}): Work<Odds> {
  const { ruleset, tactics } = game;
  const bout = boutOf(ruleset, setup, request.ask, request.read);
  const first = anyOpening(bout);
  let done = 0;
  for (const [seat, own] of tactics.entries()) {
    // Of two seats with the same tactics, the second has nothing left to think about.
    if (!own.prepare || tactics.indexOf(own) < seat || ruleset.outcome(bout.config, first)) continue;
    yield* stretch(own.prepare(ruleset.view(bout.config, first, seat)), done, (done = (1 + done) / 2));
  }

  const reason = reasonToSimulate(bout, game, request);
  const exact = reason ? null : yield* stretch(exactChances(bout, tactics), done, 1);
  if (exact) return { ...exact, exact: true };
  const estimate = yield* stretch(simulate(bout, tactics, request), done, 1);
  return { ...estimate, exact: false, reason: reason ?? 'the tactics depend on the turn or on chance' };
}
