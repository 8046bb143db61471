import type { Holding } from '../../kernel/explorable';
import { verdictOf, type Verdict } from '../../kernel/result';
import { sliceTimer, subtask, type Work } from '../slices';
import { tooManyStates, tooManyWays, type Budget } from './budget';
import { Explorer, type Move, type Results } from './explorer';
import type { SequenceFight } from './fight-sequence';
import { GrowableArray } from './row-table';
import { Scout } from './scout';

/** The state before the first fight begins. */
export const START = 0;
const EFFORT_PER_CHECK = 64;
const STATES_PER_CHECK = 64;
/** So many links take about as long as one step of the rules. */
const LINKS_PER_STEP = 16;

/**
 * The scout is sent once the work so far is about what it would cost, so that a fight which is soon solved never pays
 * for it. Each is a share of the budget's states: the effort or the queue at which it samples, and the steps at which
 * it counts.
 */
const SCOUT_AT = { effort: 0.4, queue: 0.06, steps: 2 };

/** These bound the memory. Between one choice and the next lie a few states with none. */
const STATES_PER_CHOICE = 5;
const MOST_LINKS = 30_000_000;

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
  private expanded = 0;
  private checked = START + 1;
  private isCounted = false;
  private nextCheck = 0;
  private progressShown = 0;
  private readonly isDue = sliceTimer();
  private readonly explorer: Explorer;
  private readonly scout: Scout;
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
    private readonly first: SequenceFight,
    best: boolean,
    private readonly budget: Budget,
  ) {
    this.explorer = new Explorer(best, budget);
    this.scout = new Scout(first, best, budget);
  }

  private get effort(): number {
    return this.explorer.effort + this.to.length / LINKS_PER_STEP;
  }

  /** The number of states is not known until the end, so this only ever nears 1. */
  private get progress(): number {
    const { size } = this.explorer.states;
    const known = this.scout.estimate
      ? Math.min(1, this.choices / this.scout.estimate)
      : size / (size + this.budget.states * SCOUT_AT.queue);
    return (this.progressShown = Math.max(this.progressShown, (this.expanded / size) ** 3 * known));
  }

  private checkBudget(): void {
    const { budget } = this;
    const { size } = this.explorer.states;
    // States are counted as they are found, for most of a fight that is too big is still in the queue.
    for (; this.checked < size; this.checked++)
      if (this.explorer.situationOf(this.checked).isSurelyChoice) this.choices++;
    if (this.choices > budget.states || size > budget.states * STATES_PER_CHOICE) throw tooManyStates(budget);
    if (this.effort > budget.effort || this.to.length > MOST_LINKS) throw tooManyWays();
  }

  private *checkAndPause(): Work<void> {
    const { scout, explorer, budget, effort, progress } = this;
    const queue = explorer.states.size - this.expanded;
    this.nextCheck = effort + EFFORT_PER_CHECK;
    if (effort > budget.states * SCOUT_AT.effort || queue > budget.states * SCOUT_AT.queue)
      yield* subtask(scout.sample(), progress, progress);
    if (explorer.steps > budget.states * SCOUT_AT.steps) yield* subtask(scout.count(), progress, progress);
    this.checkBudget();
    if (this.isDue()) yield progress;
  }

  private *pausing(steps: Generator<void, Results>): Work<Results> {
    for (let step = steps.next(); ; step = steps.next()) {
      if (step.done) return step.value;
      yield* this.checkAndPause();
    }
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

  /** Adds to the latest action. If the results are those of a move in another state, it is given as `recalled`. */
  private addLinks({ to, chances, rounds }: Results, share: number, recalled?: Move): void {
    const { lastLinkTo, expanded } = this;
    const { states } = this.explorer;
    const action = this.rounds.length - 1;
    const first = this.firstLink.cells[action];
    this.rounds.cells[action] += share * rounds;
    for (let place = 0; place < to.length; place++) {
      const id = recalled ? states.withOthersFrom(to[place], recalled.read, expanded) : to[place];
      while (lastLinkTo.length <= id) lastLinkTo.push(-1);
      const latest = lastLinkTo.cells[id];
      if (latest >= first) this.chance.cells[latest] += share * chances[place];
      else {
        lastLinkTo.cells[id] = this.to.push(id);
        this.chance.push(share * chances[place]);
      }
    }
  }

  private *addStart(fight: SequenceFight): Work<Results> {
    const results = yield* this.pausing(this.explorer.start(fight));
    this.addAction();
    this.addLinks(results, 1);
    return results;
  }

  /** Links are most of the memory. Where the rules run for most of them, the scout's count is the quicker. */
  private shouldCount(): boolean {
    const links = this.to.length;
    return !this.isCounted && links > this.budget.linksOnTrust && links > this.explorer.effort * LINKS_PER_STEP;
  }

  /** Finds the states that are left, and keeps no links, so that a fight which is too big is refused in little memory. */
  private *countRest(): Work<void> {
    const { explorer } = this;
    const { states } = explorer;
    this.isCounted = true;
    for (let id = this.expanded; id < states.size; id++) {
      if (id % STATES_PER_CHECK === 0) yield* this.checkAndPause();
      const { fight, outcome } = explorer.situationOf(id);
      if (outcome) {
        const next = fight.next(explorer.stateOf(id), outcome);
        if (next) yield* this.pausing(explorer.start(next));
        continue;
      }
      const { moves, shares } = explorer.menuOf(id);
      for (let place = 0; place < moves.length; place++) {
        if (shares && !shares[place]) continue;
        const move = moves[place];
        const known = explorer.recall(move, id);
        if (known) for (const result of known.to) states.withOthersFrom(result, move.read, id);
        else yield* this.pausing(explorer.play(move, id));
      }
    }
  }

  private *expandAll(): Work<void> {
    const { explorer } = this;
    while (++this.expanded < explorer.states.size) {
      const id = this.expanded;
      this.addState();
      if (this.effort >= this.nextCheck) yield* this.checkAndPause();
      if (this.shouldCount()) yield* this.countRest();
      const { fight, outcome, isSurelyChoice } = explorer.situationOf(id);
      if (outcome) {
        const state = explorer.stateOf(id);
        const holdings = fight.explorable.holdings(fight.config, state);
        this.endings.set(id, { place: fight.place, verdict: verdictOf(outcome), holdings });
        const next = fight.next(state, outcome);
        if (next) yield* this.addStart(next);
        continue;
      }
      const { isChoice, isClick, moves, shares } = explorer.menuOf(id);
      if (isChoice && !isSurelyChoice) this.choices++;
      if (isClick) this.clicks.cells[id] = 1;
      if (shares) this.addAction();
      for (let place = 0; place < moves.length; place++) {
        const move = moves[place];
        const share = shares ? shares[place] : 1;
        if (!share) continue;
        if (!shares) this.addAction(move.maneuver);
        const known = explorer.recall(move, id);
        if (known) this.addLinks(known, share, move);
        else this.addLinks(yield* this.pausing(explorer.play(move, id)), share);
      }
    }
  }

  *build(): Work<Mdp> {
    const { explorer, first } = this;
    explorer.states.reserve();
    this.addState();
    const starts = yield* this.addStart(first);
    yield* this.expandAll();
    this.addState();
    this.checkBudget();
    this.firstLink.push(this.to.length);
    return {
      size: explorer.states.size,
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
      startHoldings: starts.to.map((id) => first.explorable.holdings(first.config, explorer.stateOf(id))),
    };
  }
}

/** Finds every state that can be reached, and where each roll leads from it. It throws OverBudget. */
export const buildMdp = (first: SequenceFight, best: boolean, budget: Budget): Work<Mdp> =>
  new MdpBuilder(first, best, budget).build();
