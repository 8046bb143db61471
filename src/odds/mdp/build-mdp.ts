import { EnumeratedDice } from '../../kernel/every-roll';
import type { Holding } from '../../kernel/explorable';
import type { FightState } from '../../kernel/fight';
import { verdictOf, type Verdict } from '../../kernel/result';
import { optionChances, startState } from '../prepared-fight';
import { sliceTimer, subtask, type Work } from '../slices';
import { OverBudget, tooManyStates, type Budget } from './budget';
import { estimateStateCount } from './estimate-state-count';
import {
  choicesOf,
  freeOptions,
  isClick,
  isReaders,
  trustedTactics,
  type SequenceFight,
  type SequenceState,
} from './fight-sequence';
import { GrowableArray, StateTable } from './state-table';

/** The state before the first fight begins. */
export const START = 0;
const STEPS_PER_CHECK = 256;
/** Starting a fight takes about as long as this many steps. */
const STEPS_TO_START = 4;
/** Once this share of the budget is used, the number of states is estimated. For a smaller fight that would not pay. */
const SHARE_BEFORE_ESTIMATE = 0.06;

/** These bound the memory. Between one choice and the next lie a few states with none. */
const STATES_PER_CHOICE = 5;
/** How many states may wait in the queue, as a share of the budget. A fight's widest point is far less. */
const LONGEST_QUEUE = 0.5;
const MOST_LINKS = 30_000_000;

const tooManyWays = (): OverBudget => new OverBudget('there are too many ways for it to go');

/**
 * Fights in a row as a Markov decision process, in compressed sparse rows. A state has actions: one for each option
 * where best play chooses, one in all where tactics or dice do, and none at the end. An action has links, each the
 * chance of one next state.
 */
export interface Mdp {
  size: number;
  /** How many of the states are someone's choice. */
  choices: number;
  /** By state, its actions run from this up to the next state's. */
  firstAction: Int32Array;
  /** By state, 1 where the reader clicks. */
  clicks: Int32Array;
  /** By action, its links run from this up to the next action's. */
  firstLink: Int32Array;
  /** By action, the mean number of rounds that it completes. */
  rounds: Float64Array;
  /** By action, its place in `maneuvers`, or -1. */
  maneuver: Int32Array;
  maneuvers: string[];
  /** By link. */
  to: Int32Array;
  chance: Float64Array;
  /** By state in which a fight ends. `place` says which of the fights that is. */
  endings: Map<number, { place: number; verdict: Verdict; holdings: Holding[] }>;
  /** By link of START. */
  startHoldings: Holding[][];
}

/** A breadth-first search, which soonest shows that a fight is too big. It expands states in order of id. */
class MdpBuilder {
  private choices = 0;
  /** Not counting START. */
  private expanded = 0;
  private effort = 0;
  private nextCheck = 0;
  private progressShown = 0;
  private estimatedStates = 0;
  private readonly isDue = sliceTimer();
  private readonly dice = new EnumeratedDice();
  private readonly table = new StateTable();
  /** Only states that have yet to be expanded are kept whole. */
  private queue: SequenceState[] = [];
  /** By state, the latest link that leads to it. */
  private readonly lastLinkTo = new GrowableArray(Int32Array);
  private readonly firstAction = new GrowableArray(Int32Array);
  private readonly clicks = new GrowableArray(Int32Array);
  private readonly firstLink = new GrowableArray(Int32Array);
  private readonly rounds = new GrowableArray(Float64Array);
  private readonly maneuver = new GrowableArray(Int32Array);
  private readonly maneuvers: string[] = [];
  private readonly to = new GrowableArray(Int32Array);
  private readonly chance = new GrowableArray(Float64Array);
  private readonly endings: Mdp['endings'] = new Map();

  constructor(
    private readonly best: boolean,
    private readonly budget: Budget,
  ) {}

  /** The number of states is not known until the end, so this only ever nears 1. */
  private get progress(): number {
    const { size } = this.table;
    const expected = this.estimatedStates || this.budget.states * SHARE_BEFORE_ESTIMATE;
    return (this.progressShown = Math.max(
      this.progressShown,
      (this.expanded / size) ** 3 * (size / (size + expected)),
    ));
  }

  private checkBudget(): void {
    const { budget } = this;
    const { size } = this.table;
    if (this.choices > budget.states || size > budget.states * STATES_PER_CHOICE) throw tooManyStates(budget);
    if (size - this.expanded > budget.states * LONGEST_QUEUE) throw new OverBudget('it has too many states');
    if (this.effort > budget.effort || this.to.length > MOST_LINKS) throw tooManyWays();
    if (!this.dice.exact) throw new OverBudget('a formula has too many results to count');
  }

  private mustPause(): boolean {
    if (this.effort < this.nextCheck) return false;
    this.nextCheck = this.effort + STEPS_PER_CHECK;
    this.checkBudget();
    return this.isDue();
  }

  private addState(): void {
    this.firstAction.push(this.rounds.length);
    this.clicks.push(0);
  }

  private addAction(name?: string): void {
    if (name !== undefined && !this.maneuvers.includes(name)) this.maneuvers.push(name);
    this.maneuver.push(name === undefined ? -1 : this.maneuvers.indexOf(name));
    this.firstLink.push(this.to.length);
    this.rounds.push(0);
  }

  /** Links the latest action to a state. Rolls that lead to one state share a link. */
  private addLink(fight: SequenceFight, state: FightState, chance: number): void {
    const id = this.table.idOf(fight, state);
    if (id === this.lastLinkTo.length) {
      this.lastLinkTo.push(-1);
      this.queue.push({ fight, state });
      this.choices += fight.ruleset.waitingOn(fight.config, state).length;
    }
    const latest = this.lastLinkTo.cells[id];
    if (latest >= this.firstLink.cells[this.firstLink.length - 1]) this.chance.cells[latest] += chance;
    else {
      this.lastLinkTo.cells[id] = this.to.push(id);
      this.chance.push(chance);
    }
  }

  private *addStartAction(fight: SequenceFight): Work<void> {
    const { dice } = this;
    this.addAction();
    let isFirst = true;
    do {
      const state = startState(fight.entry, dice);
      if (isFirst && this.effort + dice.ways * STEPS_TO_START > this.budget.effort) throw tooManyWays();
      isFirst = false;
      if (dice.chance) this.addLink(fight, state, dice.chance);
      this.effort += STEPS_TO_START;
      if (this.mustPause()) yield this.progress;
    } while (dice.next());
  }

  /** Links each way that the dice can fall. It returns false if it stopped to pause, and must be called again. */
  private addRolls({ fight, state }: SequenceState, choices: string[], share: number): boolean {
    const { dice } = this;
    const { ruleset, config, explorable } = fight;
    do {
      if (this.mustPause()) return false;
      const next = explorable.copy(state);
      ruleset.resolve(config, next, choices, dice);
      this.effort++;
      const chance = share * dice.chance;
      if (!chance) continue;
      this.rounds.cells[this.rounds.length - 1] += chance * (next.turns - state.turns);
      this.addLink(fight, next, chance);
    } while (dice.next());
    return true;
  }

  private *expand(from: SequenceState): Work<void> {
    const { fight, state } = from;
    const { ruleset, config, explorable } = fight;
    const id = this.expanded + 1;
    const outcome = ruleset.outcome(config, state);
    if (outcome) {
      const holdings = explorable.holdings(config, state);
      this.endings.set(id, { place: fight.place, verdict: verdictOf(outcome), holdings });
      const next = fight.next(state, outcome);
      if (next) yield* this.addStartAction(next);
      return;
    }
    const [seat] = ruleset.waitingOn(config, state);
    if (seat === undefined) {
      this.addAction();
      while (!this.addRolls(from, [], 1)) yield this.progress;
      return;
    }
    this.clicks.cells[id] = Number(isClick(fight, state, seat));
    if (this.best && isReaders(fight, state, seat)) {
      for (const option of freeOptions(fight, state, seat)) {
        this.addAction(explorable.maneuverOf(config, option));
        while (!this.addRolls(from, choicesOf(seat, option), 1)) yield this.progress;
      }
      return;
    }
    const options = ruleset.options(config, state, seat);
    let shares = [1];
    if (options.length > 1) {
      const tactics = trustedTactics(fight, state, seat);
      shares = optionChances(fight, state, seat, tactics, options);
      this.effort += (tactics.effort ?? 0) * options.length;
    }
    this.addAction();
    for (let place = 0; place < options.length; place++)
      while (shares[place] && !this.addRolls(from, choicesOf(seat, options[place]), shares[place])) yield this.progress;
  }

  *build(first: SequenceFight): Work<Mdp> {
    // START has the empty key.
    this.table.endKey();
    this.lastLinkTo.push(-1);
    this.addState();
    yield* this.addStartAction(first);
    const startHoldings = this.queue.map(({ state }) => first.explorable.holdings(first.config, state));
    while (this.queue.length) {
      const layer = this.queue.reverse();
      this.queue = [];
      for (let next = layer.pop(); next; next = layer.pop(), this.expanded++) {
        this.addState();
        if (!this.estimatedStates && this.choices > this.budget.states * SHARE_BEFORE_ESTIMATE) {
          const estimate = estimateStateCount(first, this.best, this.budget);
          this.estimatedStates = yield* subtask(estimate, this.progress, this.progress);
        }
        yield* this.expand(next);
      }
    }
    this.addState();
    this.checkBudget();
    this.firstLink.push(this.to.length);
    return {
      size: this.table.size,
      choices: this.choices,
      firstAction: this.firstAction.cells.subarray(0, this.firstAction.length),
      clicks: this.clicks.cells,
      firstLink: this.firstLink.cells,
      rounds: this.rounds.cells,
      maneuver: this.maneuver.cells,
      maneuvers: this.maneuvers,
      to: this.to.cells,
      chance: this.chance.cells,
      endings: this.endings,
      startHoldings,
    };
  }
}

/** Runs the real rules on every roll of every state that can be reached. It throws OverBudget. */
export const buildMdp = (first: SequenceFight, best: boolean, budget: Budget): Work<Mdp> =>
  new MdpBuilder(best, budget).build(first);
