import type { Seat } from '../../kernel/fighter';
import { SEATS } from './stages';
import { hookOf, TECHNIQUES } from './techniques';
import type { Play } from './types';

function use({ state, moves, emit }: Play, seat: Seat): void {
  const side = state.sides[seat];
  side.spent = side.active = true;
  side.args = moves[seat].args;
  if (TECHNIQUES[side.technique]?.secret) return;
  side.done = side.fresh = true;
  side.shown.push(side.technique);
  emit?.({ type: 'technique', seat, technique: side.technique });
}

/** Brings in the techniques chosen or due at this stage, both at once, and lets those in force act. */
export function useTechniques(play: Play): void {
  const { sides, stage } = play.state;
  for (const seat of SEATS) {
    const side = sides[seat];
    side.fresh = false;
    if (play.moves[seat].verb === side.technique || hookOf(side.technique, stage)?.automatic) use(play, seat);
  }
  for (const seat of SEATS) {
    const side = sides[seat];
    if (side.active) hookOf(side.technique, stage)?.act?.(play, side, sides[1 - seat], seat);
  }
}
