import { EnumeratedDice } from '../../kernel/every-roll';
import type { Holding } from '../../kernel/explorable';
import type { FightState } from '../../kernel/fight';
import { verdictOf, type Verdict } from '../../kernel/result';
import { startState } from '../prepared-fight';
import { sliceTimer, subtask, type Work } from '../slices';
import {
  MOST_LINKS,
  OverBudget,
  STATES_TO_A_CHOICE,
  tooManyStates,
  tooManyWays,
  WIDEST_SHARE,
  type Budget,
} from './budget';
import { estimateStateCount } from './estimate-state-count';
import {
  choicesOf,
  freeOptions,
  isClick,
  isReaders,
  sharesOf,
  trustedTactics,
  type SequenceFight,
} from './fight-sequence';
import { Column, StateTable } from './state-table';

/** The state before the first fight begins. */
export const START = 0;
const STEPS_TO_A_LOOK = 256;
/** Starting a fight takes about as long as this many steps. */
const STEPS_TO_OPEN = 4;
/** A walk that has met this share of its reach sends out the scout. For a smaller one that would not pay. */
const SHARE_TO_SCOUT = 0.06;

export interface Ending {
  /** Which of the fights in a row it ends. */
  place: number;
  verdict: Verdict;
  holdings: Holding[];
}

/**
 * Every state that can be reached. A state has moves: one for each option where best play chooses, one in all where
 * tactics or dice do, and none at the end. A move has links, each the chance of one next state.
 */
export interface StateGraph {
  size: number;
  /** How many of the states are someone's choice. */
  choices: number;
  /** By state, its moves run from the first up to the second. */
  firstMove: Int32Array;
  endMove: Int32Array;
  /** By state, 1 where the reader clicks. */
  clicks: Int32Array;
  /** By move, its links run from this up to the next move's. */
  firstLink: Int32Array;
  /** By move, the mean number of rounds that it completes. */
  rounds: Float64Array;
  /** By move, its place in `maneuvers`, or -1. */
  maneuver: Int32Array;
  maneuvers: string[];
  to: Int32Array;
  chance: Float64Array;
  endings: Map<number, Ending>;
  /** By state in which the first fight may open. */
  openings: Map<number, Holding[]>;
}

/** A state that has been met, and not yet looked into. */
interface Lead {
  id: number;
  leg: SequenceFight;
  state: FightState;
}

class Explorer {
  choices = 0;
  private furthest = 0;
  /** How many states the scout found, once it has been out. */
  private scouted = 0;
  private effort = 0;
  private nextLook = 0;
  private readonly isDue = sliceTimer();
  private readonly table = new StateTable();
  /** Taken oldest first, which soonest shows that a fight is too big. Only these are kept as whole states. */
  private leads: Lead[] = [];
  private expanded = 0;
  private readonly dice = new EnumeratedDice();
  private readonly firstMove = new Column(Int32Array);
  private readonly endMove = new Column(Int32Array);
  private readonly clicks = new Column(Int32Array);
  /** By state, the latest link that leads to it. */
  private readonly linkTo = new Column(Int32Array);
  private readonly firstLink = new Column(Int32Array);
  private readonly rounds = new Column(Float64Array);
  private readonly maneuver = new Column(Int32Array);
  private readonly maneuvers: string[] = [];
  private readonly to = new Column(Int32Array);
  private readonly chance = new Column(Float64Array);
  private readonly endings = new Map<number, Ending>();
  private readonly openings = new Map<number, Holding[]>();

  constructor(
    private readonly best: boolean,
    private readonly reach: Budget,
  ) {}

  private addState(): void {
    this.firstMove.add(0);
    this.endMove.add(0);
    this.clicks.add(0);
    this.linkTo.add(-1);
  }

  private addMove(name?: string): void {
    if (name !== undefined && !this.maneuvers.includes(name)) this.maneuvers.push(name);
    this.maneuver.add(name === undefined ? -1 : this.maneuvers.indexOf(name));
    this.firstLink.add(this.to.length);
    this.rounds.add(0);
  }

  /** Links the latest move to a state. Rolls that lead to one state share a link. */
  private link(leg: SequenceFight, state: FightState, chance: number): number {
    const { table } = this;
    table.add(leg.variant);
    leg.explorable.writeKey(leg.config, state, table);
    const id = table.find();
    if (id === this.linkTo.length) {
      this.addState();
      this.leads.push({ id, leg, state });
      this.choices += leg.ruleset.waitingOn(leg.config, state).length;
    }
    const latest = this.linkTo.cells[id];
    if (latest >= this.firstLink.cells[this.firstLink.length - 1]) this.chance.cells[latest] += chance;
    else {
      this.linkTo.cells[id] = this.to.add(id);
      this.chance.add(chance);
    }
    return id;
  }

  /** Whether it is time to pause. It ends a walk that has gone too far. */
  private mustPause(): boolean {
    if (this.effort < this.nextLook) return false;
    this.nextLook = this.effort + STEPS_TO_A_LOOK;
    const { reach } = this;
    const { size } = this.table;
    if (this.choices > reach.states || size > reach.states * STATES_TO_A_CHOICE) throw tooManyStates(reach);
    if (size - this.expanded > reach.states * WIDEST_SHARE) throw new OverBudget('it has too many states');
    if (this.effort > reach.effort || this.to.length > MOST_LINKS) throw tooManyWays();
    if (!this.dice.exact) throw new OverBudget('a formula has too many results to count');
    return this.isDue();
  }

  /** The number of states is not known until the end, so this only ever nears 1. */
  private get progress(): number {
    const { size } = this.table;
    const expected = this.scouted || this.reach.states * SHARE_TO_SCOUT;
    return (this.furthest = Math.max(this.furthest, (this.expanded / size) ** 3 * (size / (size + expected))));
  }

  private *begin(leg: SequenceFight): Work<void> {
    const { dice } = this;
    this.addMove();
    let isFirst = true;
    do {
      const state = startState(leg.arrival, dice);
      if (isFirst && this.effort + dice.ways * STEPS_TO_OPEN > this.reach.effort) throw tooManyWays();
      isFirst = false;
      const id = dice.chance ? this.link(leg, state, dice.chance) : START;
      if (id && !leg.place && !this.openings.has(id)) this.openings.set(id, leg.explorable.holdings(leg.config, state));
      this.effort += STEPS_TO_OPEN;
      if (this.mustPause()) yield this.progress;
    } while (dice.next());
  }

  /** Follows rolls until there are no more, which it returns true for, or until it is time to pause. */
  private follow({ leg, state }: Lead, choices: string[], share: number): boolean {
    const { dice } = this;
    const { ruleset, config, explorable } = leg;
    do {
      if (this.mustPause()) return false;
      const next = explorable.copy(state);
      ruleset.resolve(config, next, choices, dice);
      this.effort++;
      const chance = share * dice.chance;
      if (!chance) continue;
      this.rounds.cells[this.rounds.length - 1] += chance * (next.turns - state.turns);
      this.link(leg, next, chance);
    } while (dice.next());
    return true;
  }

  private *expand(lead: Lead): Work<void> {
    const { id, leg, state } = lead;
    const { ruleset, config, explorable } = leg;
    const outcome = ruleset.outcome(config, state);
    if (outcome) {
      const verdict = verdictOf(outcome);
      this.endings.set(id, { place: leg.place, verdict, holdings: explorable.holdings(config, state) });
      const next = verdict === 'win' && leg.after(state);
      if (next) yield* this.begin(next);
      return;
    }
    const [seat] = ruleset.waitingOn(config, state);
    if (seat === undefined) {
      this.addMove();
      while (!this.follow(lead, [], 1)) yield this.progress;
      return;
    }
    this.clicks.cells[id] = Number(isClick(leg, state, seat));
    if (this.best && isReaders(leg, state, seat)) {
      for (const option of freeOptions(leg, state, seat)) {
        this.addMove(explorable.maneuverOf(config, option));
        while (!this.follow(lead, choicesOf(seat, option), 1)) yield this.progress;
      }
      return;
    }
    const options = ruleset.options(config, state, seat);
    let shares = [1];
    if (options.length > 1) {
      const tactics = trustedTactics(leg, state, seat);
      shares = sharesOf(leg, state, seat, tactics, options);
      this.effort += (tactics.effort ?? 0) * options.length;
    }
    this.addMove();
    for (let place = 0; place < options.length; place++)
      while (shares[place] && !this.follow(lead, choicesOf(seat, options[place]), shares[place])) yield this.progress;
  }

  *explore(first: SequenceFight): Work<StateGraph> {
    this.table.find();
    this.addState();
    yield* this.begin(first);
    this.endMove.cells[START] = 1;
    while (this.leads.length) {
      const layer = this.leads.reverse();
      this.leads = [];
      for (let lead = layer.pop(); lead; lead = layer.pop(), this.expanded++) {
        if (!this.scouted && this.choices > this.reach.states * SHARE_TO_SCOUT)
          this.scouted = yield* subtask(estimateStateCount(first, this.best, this.reach), this.progress, this.progress);
        this.firstMove.cells[lead.id] = this.rounds.length;
        yield* this.expand(lead);
        this.endMove.cells[lead.id] = this.rounds.length;
      }
    }
    this.nextLook = 0;
    this.mustPause();
    this.firstLink.add(this.to.length);
    return {
      size: this.table.size,
      choices: this.choices,
      firstMove: this.firstMove.cells,
      endMove: this.endMove.cells,
      clicks: this.clicks.cells,
      firstLink: this.firstLink.cells,
      rounds: this.rounds.cells,
      maneuver: this.maneuver.cells,
      maneuvers: this.maneuvers,
      to: this.to.cells,
      chance: this.chance.cells,
      endings: this.endings,
      openings: this.openings,
    };
  }
}

/** Runs the real rules on every roll of every state. */
export const explore = (first: SequenceFight, best: boolean, reach: Budget): Work<StateGraph> =>
  new Explorer(best, reach).explore(first);
