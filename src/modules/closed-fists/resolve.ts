import type { Dice } from '../../kernel/dice';
import type { Emit } from '../../kernel/fight';
import { rulesOf } from './configure';
import { readMove } from './moves';
import { waitingOn } from './options';
import { endMatch } from './outcome';
import { compare, pickHands, reveal, yieldRound } from './round';
import { ROUNDS, SIDES, STAGES, type Stage } from './stages';
import { ROLLED_TECHNIQUES, TECHNIQUE_IDS } from './techniques';
import type { Config, Event, Move, Play, State } from './types';
import { useTechniques } from './use-technique';

const NO_MOVES: Move[] = [{ args: [] }, { args: [] }];

function takeTechniques({ config, state, moves, dice }: Play): void {
  // Pools come first, so that with one seed they are the same whatever is picked.
  for (const side of state.sides) side.pool = Array.from({ length: ROUNDS }, () => dice.roll(1, SIDES));
  state.sides.forEach((side, seat) => {
    const taken = config.techniques[seat] ?? moves[seat].verb ?? 'none';
    side.technique = taken === 'roll' ? TECHNIQUE_IDS[dice.roll(1, ROLLED_TECHNIQUES) - 1] : taken;
  });
}

/** What is used at the top of the match is over before the first round. */
function closeTop(play: Play): void {
  useTechniques(play);
  for (const side of play.state.sides) side.active = side.fresh = false;
}

/** The stages that are the game's own. Every other one belongs to the techniques alone. */
const STEPS: Partial<Record<Stage, (play: Play) => void>> = {
  pick: takeTechniques,
  learn: closeTop,
  prepare: pickHands,
  hand: pickHands,
  reveal,
  compare,
  'last-call': endMatch,
  confess: endMatch,
};

function playStage(play: Play): void {
  const { state, moves } = play;
  const { sides, turns } = state;
  moves.forEach((move, seat) => {
    if (move.verb === 'call') sides[1 - seat].caught = 'call-out';
  });
  const caught = (): boolean => sides.some((side) => side.caught);
  if (!caught()) (STEPS[state.stage] ?? useTechniques)(play);

  if (caught()) endMatch(play);
  else if (sides.some((side) => side.yielded)) yieldRound(play);
  else if (state.stage !== 'over' && state.turns === turns) state.stage = STAGES[STAGES.indexOf(state.stage) + 1];
}

/** Plays the stage that was waiting, and on to the next one that waits. */
export function resolve(
  config: Config,
  state: State,
  choices: readonly string[],
  dice: Dice,
  emit?: Emit<Event>,
): void {
  const moves = [readMove(choices[0]), readMove(choices[1])];
  const play: Play = { config, rules: rulesOf(config), state, moves, dice, emit };
  do {
    playStage(play);
    play.moves = NO_MOVES;
  } while (state.stage !== 'over' && !waitingOn(config, state).length);
}
