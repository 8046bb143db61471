import type { Seat } from '../../kernel/fighter';
import { ROUNDS, SEATS, SIDES, STAGES, WINS_NEEDED, type Stage } from './fists-constants';
import type { FistsEnding, Showdown, Side, StageContext, State } from './fists-types';
import { hookOf, inForce, ROLLED_TECHNIQUES, TECHNIQUE_IDS, useTechniques } from './techniques';

/** What a side starts each round with. */
export const ROUND_START = {
  hand: 0,
  claim: 0,
  active: false,
  fresh: false,
  blind: false,
  unbeatable: false,
  yielded: null,
  changed: null,
  nextBonus: 0,
  nextBestOf: 0,
} satisfies Partial<Side>;

/** The seat that a first-minus-second difference favours. */
function favoured(difference: number): Seat | null {
  return difference ? Number(difference < 0) : null;
}

function pickHands(context: StageContext): void {
  const { state, moves, dice, emit } = context;
  // Someone acts in the open before picking, so any Hand, and what was announced with it, is picked again after that.
  const interrupted = moves.some((move) => move.hand === undefined);
  if (interrupted) {
    for (const seat of SEATS) if (!hookOf(state.sides[seat].technique, state.stage)) moves[seat].verb = undefined;
  }
  useTechniques(context);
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

function setShowdown(state: State, seen: boolean): Showdown {
  return (state.showdown = {
    round: state.turns + 1,
    faces: state.sides.map((side) => (seen ? side.hand : null)),
    bonuses: state.sides.map((side) => (seen ? side.bonus : 0)),
    ending: null,
    winner: null,
  });
}

function reveal(context: StageContext): void {
  const { state, emit } = context;
  useTechniques(context);
  setShowdown(state, true);
  for (const side of state.sides) side.blind = false;
  emit?.({ type: 'reveal', faces: state.sides.map((side) => side.hand) });
}

function compare(context: StageContext): void {
  const { state } = context;
  const [first, second] = state.sides;
  const showdown = setShowdown(state, true);
  const lead = (first.hand + first.bonus - second.hand - second.bonus) * (state.reversed ? -1 : 1);
  const isOverruled = first.unbeatable || second.unbeatable;
  showdown.winner = favoured(isOverruled ? Number(first.unbeatable) - Number(second.unbeatable) : lead);
  useTechniques(context);
  endRound(context, showdown, showdown.winner === null ? 'tie' : 'take', showdown.winner);
}

/** Ends a round that someone has forfeited or ceded, with both Hands unseen. */
function yieldRound(context: StageContext): void {
  const [first, second] = context.state.sides;
  const showdown = setShowdown(context.state, false);
  const seat = favoured(Number(!second.yielded) - Number(!first.yielded));
  const ending = (seat !== null && context.state.sides[seat].yielded) || 'tie';
  if (ending === 'forfeit') showdown.winner = seat ? 0 : 1;
  endRound(context, showdown, ending, seat);
}

function endRound(
  { state, dice, emit }: StageContext,
  showdown: Showdown,
  ending: FistsEnding,
  actor: Seat | null,
): void {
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

function endMatch({ state, emit }: StageContext): void {
  const [first, second] = state.sides;
  state.stage = 'over';
  if (first.caught || second.caught) {
    state.outcome = { winner: favoured(Number(!first.caught) - Number(!second.caught)), reason: 'called-out' };
    state.sides.forEach(({ caught }, seat) => caught && emit?.({ type: caught, seat }));
  } else if (!state.outcome) {
    const winner = Number(second.wins > first.wins);
    state.outcome = { winner, reason: state.turns > ROUNDS ? 'sudden-death' : 'rounds' };
    emit?.({ type: 'victory', seat: winner });
  }
  state.sides.forEach(({ cheated }, seat) => cheated && emit?.({ type: 'confession', seat, ...cheated }));
}

function takeTechniques({ config, state, moves, dice }: StageContext): void {
  // Pools come first, so that with one seed they are the same whatever is picked.
  for (const side of state.sides) side.pool = Array.from({ length: ROUNDS }, () => dice.roll(1, SIDES));
  state.sides.forEach((side, seat) => {
    const taken = config.techniques[seat] ?? moves[seat].verb ?? 'none';
    side.technique = taken === 'roll' ? TECHNIQUE_IDS[dice.roll(1, ROLLED_TECHNIQUES) - 1] : taken;
  });
}

/** A technique that is used before the first round is not in force during it. */
function endSetup(context: StageContext): void {
  useTechniques(context);
  for (const side of context.state.sides) side.active = side.fresh = false;
}

/** The stages that are the game's own. Every other one belongs to the techniques alone. */
const STEPS: Partial<Record<Stage, (context: StageContext) => void>> = {
  pick: takeTechniques,
  learn: endSetup,
  prepare: pickHands,
  hand: pickHands,
  reveal,
  compare,
  'last-call': endMatch,
  confess: endMatch,
};

export function playStage(context: StageContext): void {
  const { state, moves } = context;
  const { sides, turns } = state;
  moves.forEach((move, seat) => {
    if (move.verb === 'call') sides[1 - seat].caught = 'call-out';
  });
  const caught = (): boolean => sides.some((side) => side.caught);
  if (!caught()) (STEPS[state.stage] ?? useTechniques)(context);

  if (caught()) endMatch(context);
  else if (sides.some((side) => side.yielded)) yieldRound(context);
  else if (state.stage !== 'over' && state.turns === turns) state.stage = STAGES[STAGES.indexOf(state.stage) + 1];
}
