import { EnumeratedDice } from '../../kernel/every-roll';
import { EVERYONE, type Seats } from '../../kernel/explorable';
import type { FightState, Outcome } from '../../kernel/fight';
import { optionChances, startState } from '../prepared-fight';
import { OverBudget, tooManyWays, type Budget } from './budget';
import {
  choicesOf,
  freeOptions,
  isClick,
  isReaders,
  trustedTactics,
  type SequenceFight,
  type SequenceState,
} from './fight-sequence';
import { HealthMemo, type Question } from './health-memo';
import { GrowableArray } from './row-table';
import { StateTable } from './state-table';

const STEPS_PER_PAUSE = 64;
/** Starting a fight takes about as long as this many steps. */
const STEPS_TO_START = 4;
/** Each keeps one whole state, so this bounds the memory. */
const MOST_SITUATIONS = 200_000;

/** All the states that differ only in amounts of Health. `state` is the first that was met. */
interface Situation extends SequenceState, Question {
  outcome: Outcome | null;
  /** Whether someone must choose in it, whatever the amounts. */
  isSurelyChoice: boolean;
  moves: Move[];
}

/** One option in a situation, or the step that nobody chooses. */
export interface Move extends Question {
  option: string | undefined;
  choices: string[];
  maneuver: string | undefined;
}

/** What may be done in a state. */
export interface Menu {
  isChoice: boolean;
  isClick: boolean;
  moves: Move[];
  /** The chance of each move, unless best play chooses. */
  shares?: number[];
}

/** The states that a move leads to. Rolls that lead to one state share a place. */
export interface Results {
  to: number[];
  chances: number[];
  /** The mean number of rounds that it completes. */
  rounds: number;
}

/** It yields where the caller may pause. */
type Steps<Result> = Generator<void, Result>;

/**
 * Runs the real rules to find where states lead. Most steps read the Health of one fighter or of none, so what they do
 * is found once, and serves whatever Health the others have.
 */
export class Explorer {
  readonly states = new StateTable();
  /** Steps of the rules, and the same with those of slow tactics counted in. */
  steps = 0;
  effort = 0;
  private readonly situations: Situation[] = [];
  private readonly menus = new HealthMemo<Menu>(this.states);
  private readonly results = new HealthMemo<Results>(this.states);
  private readonly dice = new EnumeratedDice();
  /** By state, its place in the latest results that had it. */
  private readonly places = new GrowableArray(Int32Array);

  constructor(
    private readonly best: boolean,
    private readonly budget: Budget,
  ) {}

  situationOf(id: number): Situation {
    return this.situations[this.states.situationOf(id)];
  }

  stateOf(id: number): FightState {
    const { fight, state } = this.situationOf(id);
    return fight.explorable.withHealth(state, this.states.healthOf(id));
  }

  private addSituation(fight: SequenceFight, state: FightState): void {
    if (this.situations.length === MOST_SITUATIONS) throw new OverBudget('it has too many states');
    const { ruleset, config, explorable } = fight;
    let isChoice = false;
    const read = explorable.healthRead(config, state, () => (isChoice = ruleset.waitingOn(config, state).length > 0));
    const outcome = ruleset.outcome(config, state);
    this.situations.push({ fight, state, outcome, isSurelyChoice: isChoice && !read, moves: [], read: 0, id: 0 });
  }

  private addResult({ to, chances }: Results, fight: SequenceFight, state: FightState, chance: number): void {
    const { states, situations, places } = this;
    const id = states.idOf(fight, state);
    if (states.situationOf(id) === situations.length) this.addSituation(fight, state);
    while (places.length <= id) places.push(0);
    const place = places.cells[id];
    if (place < to.length && to[place] === id) chances[place] += chance;
    else {
      places.cells[id] = to.push(id) - 1;
      chances.push(chance);
    }
  }

  /** Returns whether it is time to offer a pause. */
  private countStep(effort: number): boolean {
    if (!this.dice.exact) throw new OverBudget('a formula has too many results to count');
    this.effort += effort;
    return ++this.steps % STEPS_PER_PAUSE === 0;
  }

  *start(fight: SequenceFight): Steps<Results> {
    const { dice } = this;
    const results: Results = { to: [], chances: [], rounds: 0 };
    let isFirst = true;
    do {
      const state = startState(fight.entry, dice);
      if (isFirst && this.effort + dice.ways * STEPS_TO_START > this.budget.effort) throw tooManyWays();
      isFirst = false;
      if (dice.chance) this.addResult(results, fight, state, dice.chance);
      if (this.countStep(STEPS_TO_START)) yield;
    } while (dice.next());
    return results;
  }

  /** What this move did in a state like this one. Each of its states must go through `withOthersFrom`. */
  recall(move: Move, id: number): Results | undefined {
    return this.results.recall(move, id);
  }

  /** Plays a move in every way that the dice can fall. */
  *play(move: Move, id: number): Steps<Results> {
    const { dice } = this;
    const { fight } = this.situationOf(id);
    const { ruleset, config, explorable } = fight;
    const from = this.stateOf(id);
    const results: Results = { to: [], chances: [], rounds: 0 };
    const resolve = (state: FightState): void => ruleset.resolve(config, state, move.choices, dice);
    let read: Seats = 0;
    do {
      const state = explorable.copy(from);
      read |= explorable.healthRead(config, state, resolve);
      if (dice.chance) {
        results.rounds += dice.chance * (state.turns - from.turns);
        this.addResult(results, fight, state, dice.chance);
      }
      if (this.countStep(1)) yield;
    } while (dice.next());
    return this.results.keep(move, id, read, results, results.to.length);
  }

  private moveOf({ fight, moves }: Situation, seat?: number, option?: string): Move {
    for (const move of moves) if (move.option === option) return move;
    const move: Move = { option, choices: [], maneuver: undefined, read: 0, id: 0 };
    if (seat !== undefined && option !== undefined) {
      move.choices = choicesOf(seat, option);
      move.maneuver = fight.explorable.maneuverOf(fight.config, option);
    }
    moves.push(move);
    return move;
  }

  /** Fills in `menu`. It returns whether slow tactics chose, which play on copies whose reading is not seen. */
  private fillMenu(menu: Menu, situation: Situation, state: FightState): boolean {
    const { fight } = situation;
    const { ruleset, config } = fight;
    const [seat] = ruleset.waitingOn(config, state);
    if (seat === undefined) {
      menu.moves = [this.moveOf(situation)];
      return false;
    }
    const isFree = this.best && isReaders(fight, state, seat);
    const options = isFree ? freeOptions(fight, state, seat) : ruleset.options(config, state, seat);
    menu.isChoice = true;
    menu.isClick = isClick(fight, state, seat);
    menu.moves = options.map((option) => this.moveOf(situation, seat, option));
    if (isFree) menu.shares = undefined;
    if (isFree || options.length === 1) return false;
    const tactics = trustedTactics(fight, state, seat);
    menu.shares = optionChances(fight, state, seat, tactics, options);
    this.effort += (tactics.effort ?? 0) * options.length;
    return Boolean(tactics.effort);
  }

  menuOf(id: number): Menu {
    return this.menus.recall(this.situationOf(id), id) ?? this.findMenu(id);
  }

  private findMenu(id: number): Menu {
    const situation = this.situationOf(id);
    const { explorable, config } = situation.fight;
    const menu: Menu = { isChoice: false, isClick: false, moves: [], shares: [1] };
    let unseen: Seats = 0;
    const read = explorable.healthRead(config, this.stateOf(id), (state) => {
      if (this.fillMenu(menu, situation, state)) unseen = EVERYONE;
    });
    return this.menus.keep(situation, id, read | unseen, menu, menu.moves.length);
  }
}
