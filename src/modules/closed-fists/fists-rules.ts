import type { Dice } from '../../kernel/dice';
import type { Emit } from '../../kernel/fight';
import type { Rules } from '../../kernel/ruleset';
import { numbersOf, SEATS, STOCK_NUMBERS, type Numbers } from './fists-constants';
import { random, shrewd } from './fists-tactics';
import type { Config, Event, FistsMove, SecretSide, Side, StageContext, State, View } from './fists-types';
import { options, readMove, waitingOn } from './legal-moves';
import { playStage, ROUND_START } from './play-stage';
import { inForce } from './techniques';

const NO_MOVES: FistsMove[] = [{ args: [] }, { args: [] }];

function newSide(): Side {
  return {
    wins: 0,
    shown: [],
    done: false,
    played: [],
    bonus: 0,
    bestOf: 0,
    technique: 'none',
    spent: false,
    pool: [],
    learned: null,
    spotted: false,
    args: [],
    cheated: null,
    caught: null,
    ...ROUND_START,
  };
}

function publicFactsOf(side: Side): View['sides'][number] {
  const { wins, shown, done, played, bonus, bestOf, claim } = side;
  const held = side.pool.length + Math.sign(side.hand);
  return { wins, shown: [...shown], done, played: [...played], bonus, bestOf, claim, held, inForce: inForce(side) };
}

function secretsOf({ technique, spent, pool, hand, blind, learned, spotted, changed }: Side): SecretSide {
  return { technique, spent, pool: [...pool], hand: blind ? 0 : hand, learned, spotted, changed };
}

/** Plays the stage that was waiting, and on to the next one that waits. */
function resolve(config: Config, state: State, choices: readonly string[], dice: Dice, emit?: Emit<Event>): void {
  const moves = [readMove(choices[0]), readMove(choices[1])];
  const context: StageContext = { config, rules: numbersOf(config), state, moves, dice, emit };
  do {
    playStage(context);
    context.moves = NO_MOVES;
  } while (state.stage !== 'over' && !waitingOn(config, state).length);
}

export const fistsRules: Rules<Config, State, View, Event> = {
  id: 'closed-fists',
  seats: 2,
  tactics: { random, shrewd },
  waitingOn,
  options,
  resolve,
  outcome: (_config, state) => (state.stage === 'over' ? state.outcome : null),
  tally: ({ sides }) => ({ rounds: sides.map(({ wins }) => wins) }),

  configure({ fighters, options: given, inTournament }) {
    const stock = Object.entries(STOCK_NUMBERS);
    return {
      techniques: fighters.map((fighter) => fighter.options.technique?.toString() ?? null),
      spectators: Boolean(given.spectators ?? inTournament),
      ...(stock.some(([key, value]) => given[key] !== value) && {
        rules: Object.fromEntries(stock.map(([key]) => [key, given[key]])) as Numbers,
      }),
    };
  },

  start(config, dice, emit) {
    const sides = SEATS.map(newSide);
    const state: State = {
      turns: 0,
      stage: 'pick',
      sides,
      twins: false,
      reversed: false,
      showdown: null,
      outcome: null,
    };
    if (!waitingOn(config, state).length) resolve(config, state, [], dice, emit);
    return state;
  },

  view: (config, { turns, stage, twins, showdown, sides }, seat) => ({
    seat,
    turns,
    stage,
    spectators: config.spectators,
    rules: numbersOf(config),
    twins,
    showdown: showdown && { ...showdown, faces: [...showdown.faces] },
    sides: sides.map(publicFactsOf),
    own: seat === null || stage === 'pick' ? null : secretsOf(sides[seat]),
  }),

  /** A cheat still owes a confession, which takes one more `resolve`, with nobody waited on. */
  concede(_config, state, seat) {
    state.outcome = { winner: 1 - seat, reason: 'surrender' };
    state.stage = state.sides.some((side) => side.cheated) ? 'confess' : 'over';
  },
};
