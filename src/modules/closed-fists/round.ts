import type { Seat } from '../../kernel/fighter';
import { inForce, ROUND_START } from './sides';
import { ROUNDS, SEATS, SIDES, WINS_NEEDED } from './stages';
import { hookOf } from './techniques';
import type { Ending, Play, Showdown, State } from './types';
import { useTechniques } from './use-technique';

/** The seat that a first-minus-second difference favours. */
export function favoured(difference: number): Seat | null {
  return difference ? Number(difference < 0) : null;
}

export function pickHands(play: Play): void {
  const { state, moves, dice, emit } = play;
  // Someone acts in the open before picking, so any Hand, and what was announced with it, is picked again after that.
  const interrupted = moves.some((move) => move.hand === undefined);
  if (interrupted) {
    for (const seat of SEATS) if (!hookOf(state.sides[seat].technique, state.stage)) moves[seat].verb = undefined;
  }
  useTechniques(play);
  if (interrupted) return;
  state.stage = 'hand';
  state.sides.forEach((side, seat) => {
    [side.hand] = side.pool.splice(moves[seat].hand ?? 0, 1);
    if (!side.bestOf) return;
    const best = Math.max(...Array.from({ length: side.bestOf }, () => dice.roll(1, SIDES)));
    side.changed = [side.hand, best];
    side.hand = best;
    emit?.({ type: 'best-of', seat });
  });
}

function show(state: State, seen: boolean): Showdown {
  return (state.showdown = {
    round: state.turns + 1,
    faces: state.sides.map((side) => (seen ? side.hand : null)),
    bonuses: state.sides.map((side) => (seen ? side.bonus : 0)),
    ending: null,
    winner: null,
  });
}

export function reveal(play: Play): void {
  const { state, emit } = play;
  useTechniques(play);
  show(state, true);
  for (const side of state.sides) side.blind = false;
  emit?.({ type: 'reveal', faces: state.sides.map((side) => side.hand) });
}

export function compare(play: Play): void {
  const { state } = play;
  const [first, second] = state.sides;
  const showdown = show(state, true);
  const lead = first.hand + first.bonus - second.hand - second.bonus;
  showdown.winner = favoured(
    first.unbeatable || second.unbeatable
      ? Number(first.unbeatable) - Number(second.unbeatable)
      : state.reversed
        ? -lead
        : lead,
  );
  useTechniques(play);
  finish(play, showdown, showdown.winner === null ? 'tie' : 'take', showdown.winner);
}

/** Ends a round that someone has forfeited or ceded, with both Hands unseen. */
export function yieldRound(play: Play): void {
  const [first, second] = play.state.sides;
  const showdown = show(play.state, false);
  const seat = favoured(Number(!second.yielded) - Number(!first.yielded));
  const ending = (seat !== null && play.state.sides[seat].yielded) || 'tie';
  if (ending === 'forfeit') showdown.winner = seat ? 0 : 1;
  finish(play, showdown, ending, seat);
}

function finish({ state, dice, emit }: Play, showdown: Showdown, ending: Ending, actor: Seat | null): void {
  const { sides } = state;
  showdown.ending = ending;
  if (showdown.winner !== null) sides[showdown.winner].wins++;
  const wins = sides.map((side) => side.wins);
  const seat = actor ?? state.turns % 2;
  emit?.({
    ...showdown,
    type: 'round',
    ending,
    seat,
    technique: inForce(sides[seat]),
    wins,
    techniques: sides.map(inForce),
    overruledBy: sides.some((side) => side.unbeatable) ? 'death-art' : state.reversed ? 'fortunes-reversal' : null,
  });

  const poolsEmpty = ++state.turns >= ROUNDS;
  const decided = wins.includes(WINS_NEEDED) || (poolsEmpty && wins[0] !== wins[1]);
  state.stage = decided ? 'last-call' : 'prepare';
  state.reversed = false;
  sides.forEach((side, seat) => {
    side.played.push(showdown.faces[seat]);
    side.bonus = decided || poolsEmpty ? 0 : side.nextBonus;
    side.bestOf = side.nextBestOf;
    Object.assign(side, ROUND_START);
  });
  if (decided || !poolsEmpty) return;
  for (const side of sides) {
    side.played = [];
    side.pool = [dice.roll(1, SIDES)];
  }
  emit?.({ type: 'sudden-death' });
}
