import type { Role } from '../kernel/fighter';
import { verdictOf } from '../kernel/result';
import { FULL_BUDGET, OverBudget, QUICK_BUDGET } from './mdp/budget';
import { firstFightOf, isClick, isReaders, type Encounter, type SequenceFight } from './mdp/fight-sequence';
import { solveSequence } from './mdp/solve-sequence';
import type { OddsRules, PreparedFight } from './prepared-fight';
import { ASKED_FOR, CostTally, type Method, type Odds, type OutcomeChances, type PlayStatistics } from './results';
import { simulate, type SimulationOptions } from './simulate';
import { subtask, type Work } from './slices';

export interface SequenceRequest extends Pick<SimulationOptions, 'fights' | 'seed' | 'share'> {
  method?: Method;
  /** Plays all of the reader's side as well as it can be played. */
  best?: boolean;
  /** Gives up on exact figures sooner, and simulates fewer fights, so as to answer within a few seconds. */
  quick?: boolean;
}

export interface SequenceOdds extends Odds, PlayStatistics {
  /** Best play was asked for, and lesser tactics stood in for it. */
  lowerBound?: boolean;
}

/** Of the usual number of simulated fights. */
export const QUICK_SHARE = 0.25;

/** The chance of winning all of these fights in a row: exact if the budget allows, or else an estimate. */
export function* sequenceOdds(encounters: readonly Encounter[], request: SequenceRequest = {}): Work<SequenceOdds> {
  const { best = false, quick, fights, seed, method, share = quick ? QUICK_SHARE : 1 } = request;
  const first = firstFightOf(encounters);
  let reason = ASKED_FOR;
  let done = 0;
  if (!fights && method !== 'simulate') {
    try {
      const work = solveSequence(first, encounters.length, best, quick ? QUICK_BUDGET : FULL_BUDGET);
      for (let step = work.next(); ; step = work.next()) {
        if (step.done) return { ...step.value, exact: true };
        yield (done = step.value);
      }
    } catch (error) {
      if (!(error instanceof OverBudget) || method === 'solve') throw error;
      reason = error.message;
    }
  }
  const options = { fights, seed, share };
  const estimate = yield* subtask(simulateSequence(first, encounters.length, best, options), done, 1);
  return { ...estimate, exact: false, reason, ...(best && { lowerBound: true }) };
}

/** The same rules, with all of the reader's side left to these tactics. */
function withReaderTactics(ruleset: OddsRules, tactics: string): OddsRules {
  const { roleOf } = ruleset;
  const recast = (role: Role): Role => (role.side ? role : { ...role, tactics });
  return roleOf ? { ...ruleset, roleOf: (config, state, seat) => recast(roleOf(config, state, seat)) } : ruleset;
}

/** The figures of so many fights in a row, by simulation. For `best`, the rules' strongest tactics stand in. */
function* simulateSequence(
  first: SequenceFight,
  fights: number,
  best: boolean,
  options: SimulationOptions,
): Work<OutcomeChances & PlayStatistics & { margin: number; fights: number }> {
  const playable = ({ entry, explorable }: SequenceFight): PreparedFight =>
    best ? { ...entry, ruleset: withReaderTactics(entry.ruleset, explorable.nextBest) } : entry;
  const tally = new CostTally();
  const through = new Array<number>(fights).fill(0);
  const picks = new Map<string, number>();
  let clicks = 0;
  let fight = first;

  const estimate = yield* simulate(playable(first), [], {
    ...options,
    onStart(state) {
      fight = first;
      tally.addStart(fight.explorable.holdings(fight.config, state), 1);
    },
    onChoice(state, seat, offers, option) {
      if (isClick(fight, state, seat)) clicks++;
      if (!best || !isReaders(fight, state, seat)) return;
      for (const offered of offers) {
        const name = fight.explorable.maneuverOf(fight.entry.config, offered);
        if (name) picks.set(name, (picks.get(name) ?? 0) + Number(offered === option));
      }
    },
    nextFight(state, outcome) {
      if (verdictOf(outcome) !== 'win') return undefined;
      through[fight.place]++;
      const next = fight.next(state, outcome);
      if (!next) tally.addWin(fight.explorable.holdings(fight.config, state), 1);
      return next && playable((fight = next));
    },
  });
  const mean = (count: number): number => count / estimate.fights;
  return {
    ...estimate,
    clicks: mean(clicks),
    costs: tally.costs(),
    through: through.map(mean),
    ...(best && { picks: Object.fromEntries([...picks].map(([name, count]) => [name, mean(count)])) }),
  };
}
