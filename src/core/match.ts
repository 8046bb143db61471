import { seededDice } from './dice';
import type { FightSetup, Seat } from './fighter';
import { copy, type Json } from './json';
import { LIMITS } from './limits';
import { Mistake, quote } from './mistake';
import { NOTHING_TO_DECIDE, type FightEvent, type FightState, type Outcome, type Ruleset } from './ruleset';
import { drawWeighted, seedStream, type Stream } from './stream';
import type { Tactics } from './tactics';

/** The reason of a fight that the players called off with the Stop button. */
export const STOPPED = 'stopped';

/** A fight in progress, as plain JSON. */
export interface Match {
  config: unknown;
  state: FightState;
  /** The first this many seats are played by people. */
  humans: number;
  /** Secret choices wait here, by seat, until all are in. The computer chooses only then. */
  pending: (string | null)[];
  memories: Json[];
  conceded: Seat[];
  /** Why the fight was ended as a draw from outside the rules, if it was. */
  calledOff: string | null;
  dice: Stream;
  minds: Stream;
}

/** The code that plays a match: its rules, and each seat's tactics. */
export interface Game {
  ruleset: Ruleset;
  tactics: readonly Tactics[];
}

/** What happened up to the end of a turn, or up to a pause for someone to choose. */
export interface Exchange {
  events: FightEvent[];
  /** The number of the turn that this completed, or 0. */
  turn: number;
}

/** A match is never changed: each move returns the next one. */
export interface Progress {
  match: Match;
  exchanges: Exchange[];
}

export function outcomeOf({ ruleset }: Game, match: Match): Outcome | null {
  return (
    ruleset.outcome(match.config, match.state) ?? (match.calledOff ? { winner: null, reason: match.calledOff } : null)
  );
}

/** The people whose choice the match is waiting for. */
export function awaited(game: Game, match: Match): Seat[] {
  if (outcomeOf(game, match)) return [];
  return game.ruleset.waitingOn(match.config, match.state).filter((seat) => {
    if (seat >= match.humans || match.pending[seat] !== null) return false;
    const options = game.ruleset.options(match.config, match.state, seat);
    return match.humans > 1 || options.length > 1 || options[0] !== NOTHING_TO_DECIDE;
  });
}

function seatsStanding({ ruleset }: Game, match: Match): Seat[] {
  return [...match.pending.keys()].filter(
    (seat) => !match.conceded.includes(seat) && ruleset.standing?.(match.state, seat) !== false,
  );
}

/** The people who are still in the fight. */
export function peopleStanding(game: Game, match: Match): Seat[] {
  return seatsStanding(game, match).filter((seat) => seat < match.humans);
}

/** The config never changes, so it is shared. */
function draftOf(match: Match): Match {
  return { ...copy({ ...match, config: null }), config: match.config };
}

function recorder(game: Game, match: Match, events: FightEvent[]): (event: FightEvent) => void {
  return (event) => {
    events.push(event);
    game.tactics.forEach((tactics, seat) => {
      if (seat >= match.humans && tactics.observe)
        match.memories[seat] = tactics.observe(match.memories[seat], event, seat);
    });
  };
}

function computerChoice({ ruleset, tactics }: Game, match: Match, seat: Seat): string {
  const options = ruleset.options(match.config, match.state, seat);
  if (options.length === 1) return options[0];
  const weights = tactics[seat].weigh(ruleset.view(match.config, match.state, seat), options, match.memories[seat]);
  if (weights?.length !== options.length || !Array.from(weights).every((weight) => weight >= 0 && weight < Infinity)) {
    throw new Mistake('Tactics must return one weight, a number of 0 or more, for each option.');
  }
  return options[drawWeighted(match.minds, weights)];
}

/** Plays a draft on until a person must choose or it is over. With no person left in it, it plays `watchTurns`. */
function run(game: Game, match: Match, watchTurns: number, events: FightEvent[] = []): Progress {
  const exchanges: Exchange[] = [];
  const dice = seededDice(match.dice);
  const emit = recorder(game, match, events);
  const lastWatched = match.state.turns + watchTurns;
  for (let steps = 0; !outcomeOf(game, match) && !awaited(game, match).length; steps++) {
    const { turns } = match.state;
    if (turns >= lastWatched && !peopleStanding(game, match).length) break;
    const choices: string[] = [];
    for (const seat of game.ruleset.waitingOn(match.config, match.state)) {
      choices[seat] = match.pending[seat] ?? computerChoice(game, match, seat);
    }
    match.pending.fill(null);
    game.ruleset.resolve(match.config, match.state, choices, dice, emit);
    if (match.state.turns > turns) exchanges.push({ events: events.splice(0), turn: match.state.turns });
    if (steps >= LIMITS.steps) match.calledOff = 'time';
  }
  if (events.length) exchanges.push({ events, turn: 0 });
  return { match, exchanges };
}

export interface Seating {
  humans: number;
  seed: string | number;
  /** Answers one of the ruleset's `questions`. */
  ask?(question: string): number;
}

export function startMatch(game: Game, setup: FightSetup, { humans, seed, ask }: Seating): Progress {
  const match: Match = {
    config: game.ruleset.configure(setup),
    state: { turns: 0 },
    humans,
    pending: setup.fighters.map(() => null),
    memories: setup.fighters.map(() => null),
    conceded: [],
    calledOff: null,
    dice: seedStream(seed, 'dice'),
    minds: seedStream(seed, 'minds'),
  };
  const events: FightEvent[] = [];
  match.state = game.ruleset.start(match.config, seededDice(match.dice), recorder(game, match, events));
  return run(game, ask ? informed(game, match, ask) : match, 0, events);
}

/** The match with fresh answers to the ruleset's questions about the story. */
export function informed({ ruleset }: Game, match: Match, ask: (question: string) => number): Match {
  const questions = ruleset.questions?.(match.config);
  if (!questions?.length) return match;
  const draft = draftOf(match);
  ruleset.hear?.(draft.config, draft.state, Object.fromEntries(questions.map((question) => [question, ask(question)])));
  // A choice that was waiting may no longer be allowed.
  draft.pending = draft.pending.map((option, seat) =>
    option !== null && ruleset.options(draft.config, draft.state, seat).includes(option) ? option : null,
  );
  return draft;
}

export function mayChoose(game: Game, match: Match, seat: Seat, option: string): boolean {
  return awaited(game, match).includes(seat) && game.ruleset.options(match.config, match.state, seat).includes(option);
}

export function choose(game: Game, match: Match, seat: Seat, option: string): Progress {
  if (!mayChoose(game, match, seat, option)) throw new Mistake(`${quote(option)} cannot be chosen now.`);
  const draft = draftOf(match);
  draft.pending[seat] = option;
  return run(game, draft, 1);
}

/** Plays on a match that has no person left in it. Pass Infinity to skip to the result. */
export function watch(game: Game, match: Match, turns: number): Progress {
  return run(game, draftOf(match), turns);
}

export function concede(game: Game, match: Match, seat: Seat): Progress {
  const draft = draftOf(match);
  draft.conceded.push(seat);
  // Others may have aimed at this seat, so they choose again.
  draft.pending.fill(null);
  game.ruleset.concede(draft.config, draft.state, seat);
  // With one fighter left there is nothing to watch, though the rules may have closing steps.
  return run(game, draft, seatsStanding(game, draft).length > 1 ? 0 : Infinity);
}

export function callOff(match: Match, reason: string): Progress {
  return { match: { ...match, calledOff: reason }, exchanges: [] };
}
