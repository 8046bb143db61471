import { drawWeighted, seededDice, seedStream, type Dice, type Stream } from './dice';
import {
  NOTHING_TO_DECIDE,
  type FightEvent,
  type FightState,
  type Outcome,
  type StoryValue,
  type StoryValues,
} from './fight';
import type { FightSetup, Seat } from './fighter';
import { copy } from './json';
import { LIMITS } from './limits';
import { Mistake, quote } from './mistake';
import type { Rules, Ruleset, StoryLink } from './ruleset';
import { uniform, type AnyTactics, type Tactics } from './tactics';
import { sayKeys } from './words';

/** The reason of a fight that the players called off with the Stop button. */
export const STOPPED = 'stopped';

/** The fight waits while the reader is in a passage. */
export interface Pause {
  passage: string;
  interrupt?: string;
  /** Where a maneuver led there instead: whose it was. */
  chosenBy?: Seat;
  /** Set as the reader goes there, so that the fight goes on when they come back. */
  followed?: boolean;
}

/** A fight in progress, as plain JSON. */
export interface Match {
  config: unknown;
  state: FightState;
  /** How many people play. `playerOf` says which seats are theirs. */
  humans: number;
  /** Secret choices wait here, by seat, until all are in. The computer chooses only then. */
  pending: (string | null)[];
  memories: unknown[];
  conceded: Seat[];
  /** Why the fight was ended as a draw from outside the rules, if it was. */
  calledOff: string | null;
  /** The end that the story gave it, under rules that cannot be told so. */
  decreed?: Outcome;
  pause?: Pause;
  /** The ids of the interrupts that have had their turn. */
  interrupted?: string[];
  dice: Stream;
  minds: Stream;
}

/** The code that plays a match: its rules, and each seat's tactics. */
export interface Game {
  ruleset: Ruleset;
  tactics: readonly Tactics[];
  /** Asked after each fighter's turn. `events` are all those that the story has yet to hear of. */
  interrupt?(match: Match, events: readonly FightEvent[]): Pause | undefined;
  /** Hears the state as `event` left it: at the end of each step, and before each deed. The state goes on changing. */
  witness?(event: FightEvent, state: FightState): void;
}

/** What happened up to the end of a turn, or up to a pause for someone to choose. */
export interface Exchange {
  events: FightEvent[];
  /** The number of the turn that this completed, or 0. */
  turn: number;
}

export const eventsOf = (exchanges: readonly Exchange[]): FightEvent[] => exchanges.flatMap(({ events }) => events);

/** A match is never changed: each move returns the next one. */
export interface Progress {
  match: Match;
  exchanges: Exchange[];
}

/** The person who plays a seat, counted from 0, or null if the computer does. */
export function playerOf({ ruleset }: Game, { config, state, humans }: Match, seat: Seat): number | null {
  const player = ruleset.roleOf ? ruleset.roleOf(config, state, seat).player : seat;
  return player !== null && player < humans ? player : null;
}

export function sideOf({ ruleset }: Game, { config, state }: Match, seat: Seat): number {
  return ruleset.roleOf?.(config, state, seat).side ?? seat;
}

/** A seat that the rules fill as they go has no place in `game.tactics`, so its role names its own. */
export function tacticsOf(
  { ruleset, tactics }: Pick<Game, 'tactics'> & { ruleset: Rules },
  config: unknown,
  state: FightState,
  seat: Seat,
): AnyTactics {
  if (!ruleset.roleOf) return tactics[seat];
  return ruleset.tactics?.[ruleset.roleOf(config, state, seat).tactics] ?? uniform;
}

export function outcomeOf({ ruleset }: Game, match: Match): Outcome | null {
  return (
    match.decreed ??
    ruleset.outcome(match.config, match.state) ??
    (match.calledOff ? { winner: null, reason: match.calledOff } : null)
  );
}

/** The people whose choice the match is waiting for. */
export function awaited(game: Game, match: Match): Seat[] {
  if (match.pause || outcomeOf(game, match)) return [];
  return game.ruleset.waitingOn(match.config, match.state).filter((seat) => {
    if (playerOf(game, match, seat) === null || typeof match.pending[seat] === 'string') return false;
    const options = game.ruleset.options(match.config, match.state, seat);
    return match.humans > 1 || options.length > 1 || options[0] !== NOTHING_TO_DECIDE;
  });
}

function seatsStanding({ ruleset }: Game, match: Match): Seat[] {
  return [...match.pending.keys()].filter(
    (seat) => !match.conceded.includes(seat) && ruleset.standing?.(match.state, seat) !== false,
  );
}

/** The seats that people play, and that are still in the fight. */
export function peopleStanding(game: Game, match: Match): Seat[] {
  return seatsStanding(game, match).filter((seat) => playerOf(game, match, seat) !== null);
}

/** The config never changes, so it is shared. */
function draftOf(match: Match): Match {
  return { ...copy({ ...match, config: null }), config: match.config };
}

function eventEmitter(
  game: Game,
  match: Match,
  events: FightEvent[],
  started: boolean = true,
): (event: FightEvent) => void {
  return (event) => {
    if (game.witness && events.length && game.ruleset.deedOf?.(match.config, event))
      game.witness(events[events.length - 1], match.state);
    events.push(event);
    match.memories.forEach((memory, seat) => {
      // Seats have no roles until `start` has returned the first state.
      if (game.ruleset.roleOf && !started) return;
      const tactics = tacticsOf(game, match.config, match.state, seat);
      if (tactics.observe && playerOf(game, match, seat) === null)
        match.memories[seat] = tactics.observe(memory, event, seat);
    });
  };
}

/** One seat for each fighter: more may have joined, and fewer than were listed may have come. */
function fitSeats({ ruleset }: Game, match: Match): void {
  const cast = ruleset.cast?.(match.config, match.state, sayKeys);
  if (!cast) return;
  match.memories = cast.map((_, seat) => match.memories[seat] ?? null);
  match.pending = cast.map((_, seat) => match.pending[seat] ?? null);
}

function computerChoice(game: Game, match: Match, seat: Seat): string {
  const { ruleset } = game;
  const options = ruleset.options(match.config, match.state, seat);
  if (options.length === 1) return options[0];
  const weights = tacticsOf(game, match.config, match.state, seat).weigh(
    ruleset.view(match.config, match.state, seat),
    options,
    match.memories[seat] ?? null,
  );
  if (weights?.length !== options.length || !Array.from(weights).every((weight) => weight >= 0 && weight < Infinity)) {
    throw new Mistake('Tactics must return one weight, a number of 0 or more, for each option.');
  }
  return options[drawWeighted(match.minds, weights)];
}

const turnsTaken = ({ ruleset }: Game, { state }: Match): number => ruleset.turnsTaken?.(state) ?? state.turns;

/** A passage that a maneuver leads to comes first. An interrupt that is due then waits for the next turn. */
function pauseIfDue(
  game: Game,
  match: Match,
  exchanges: Exchange[],
  events: FightEvent[],
  turnEnded: boolean,
  chosenBy: Seat,
): void {
  const passage = events.find(({ leadsTo }) => leadsTo)?.leadsTo;
  if ((!passage && !(turnEnded && game.interrupt)) || outcomeOf(game, match)) return;
  const pause: Pause | undefined = passage
    ? { passage, ...(chosenBy >= 0 && { chosenBy }) }
    : game.interrupt?.(match, [...eventsOf(exchanges), ...events]);
  if (pause) match.pause = pause;
  if (pause?.interrupt) match.interrupted = [...(match.interrupted ?? []), pause.interrupt];
}

/** Plays a draft on until a person must choose or it is over. With no person left in it, it plays `watchTurns`. */
function playOn(game: Game, match: Match, watchTurns: number, events: FightEvent[] = []): Progress {
  const exchanges: Exchange[] = [];
  const dice = seededDice(match.dice);
  const emit = eventEmitter(game, match, events);
  const lastWatched = match.state.turns + watchTurns;
  const lastHelpless = game.ruleset.canDragOn ? match.state.turns + LIMITS.helpless : Infinity;
  let steps = 0;
  fitSeats(game, match);
  for (; !outcomeOf(game, match) && !awaited(game, match).length; steps++) {
    const { turns } = match.state;
    const isHeld = match.pause || (turns >= lastWatched && !peopleStanding(game, match).length);
    if (isHeld && !game.ruleset.isClosing?.(match.state)) break;
    const choices: string[] = [];
    for (const seat of game.ruleset.waitingOn(match.config, match.state)) {
      choices[seat] = match.pending[seat] ?? computerChoice(game, match, seat);
    }
    const taken = turnsTaken(game, match);
    match.pending.fill(null);
    game.ruleset.resolve(match.config, match.state, choices, dice, emit);
    if (events.length) game.witness?.(events[events.length - 1], match.state);
    pauseIfDue(game, match, exchanges, events, turnsTaken(game, match) > taken, choices.findIndex(Boolean));
    if (match.state.turns > turns) exchanges.push({ events: events.splice(0), turn: match.state.turns });
    const isHelpless = match.state.turns >= lastHelpless && peopleStanding(game, match).length > 0;
    if (steps >= LIMITS.steps || isHelpless) match.calledOff = 'time';
  }
  if (steps) fitSeats(game, match);
  if (events.length) exchanges.push({ events, turn: 0 });
  return { match, exchanges };
}

export interface MatchOptions {
  humans: number;
  seed: string | number;
  /** Answers one of the ruleset's `questions`. */
  ask?(question: string): number;
  /** Gives the value of something that the ruleset `reads`. */
  read?(expression: string): StoryValue;
}

export function startMatch(game: Game, setup: FightSetup, { humans, seed, ask, read }: MatchOptions): Progress {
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
  const story = read && storyValuesFor(game.ruleset, match.config, read);
  match.state = game.ruleset.start(
    match.config,
    seededDice(match.dice),
    eventEmitter(game, match, events, false),
    story,
  );
  return playOn(game, ask ? withAnswers(game, match, ask) : match, 0, events);
}

/** The match with fresh answers to the ruleset's questions about the story. */
export function withAnswers({ ruleset }: Game, match: Match, ask: (question: string) => number): Match {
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

export function storyValuesFor(
  ruleset: Pick<StoryLink, 'reads'>,
  config: unknown,
  read: (expression: string) => StoryValue,
): StoryValues {
  return Object.fromEntries((ruleset.reads?.(config) ?? []).map((expression) => [expression, read(expression)]));
}

/** Changes a match from outside its turns, and plays on if that leaves the computer to move. */
export function amend(
  game: Game,
  match: Match,
  edit: (draft: Match, dice: Dice, emit: (event: FightEvent) => void) => void,
): Progress {
  const draft = draftOf(match);
  const events: FightEvent[] = [];
  edit(draft, seededDice(draft.dice), eventEmitter(game, draft, events));
  return playOn(game, draft, 0, events);
}

function mayChoose(game: Game, match: Match, seat: Seat, option: string): boolean {
  return awaited(game, match).includes(seat) && game.ruleset.options(match.config, match.state, seat).includes(option);
}

export function choose(game: Game, match: Match, seat: Seat, option: string): Progress {
  if (!mayChoose(game, match, seat, option)) throw new Mistake(`${quote(option)} cannot be chosen now.`);
  const draft = draftOf(match);
  draft.pending[seat] = option;
  return playOn(game, draft, 1);
}

/** Plays on a match that has no person left in it. Pass Infinity to skip to the result. */
export function watch(game: Game, match: Match, turns: number): Progress {
  return playOn(game, draftOf(match), turns);
}

export function concede(game: Game, match: Match, seat: Seat): Progress {
  const draft = draftOf(match);
  draft.conceded.push(seat);
  delete draft.pause;
  // Others may have aimed at this seat, so they choose again.
  draft.pending.fill(null);
  game.ruleset.concede(draft.config, draft.state, seat);
  // With one fighter left there is nothing to watch, though the rules may have closing steps.
  return playOn(game, draft, seatsStanding(game, draft).length > 1 ? 0 : Infinity);
}

export function callOff(match: Match, reason: string): Progress {
  return { match: { ...match, calledOff: reason }, exchanges: [] };
}
