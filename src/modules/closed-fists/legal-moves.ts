import { NOTHING_TO_DECIDE } from '../../kernel/fight';
import type { Seat } from '../../kernel/fighter';
import { SEATS } from './fists-constants';
import type { Config, FistsMove, State } from './fists-types';
import { eachDie, hookOf, TECHNIQUE_IDS, TECHNIQUES } from './techniques';

/** The techniques that a seat may yet hold, or have used in secret, for all that an onlooker can tell. */
function suspected({ sides, twins }: State, seat: Seat): string[] {
  const rival = sides[1 - seat];
  if (sides[seat].done) return [];
  return twins && rival.done ? [rival.technique] : TECHNIQUE_IDS;
}

/** The ways for a seat to use this technique now, if it held it unspent. */
function offers({ sides, stage }: State, seat: Seat, technique: string): string[] {
  return hookOf(technique, stage)?.offer?.(sides[seat], sides[1 - seat]) ?? [];
}

/** What a technique in force asks of a seat now. */
function demands({ sides, stage }: State, seat: Seat): string[] {
  const side = sides[seat];
  const rival = sides[1 - seat];
  return (
    (side.active && hookOf(side.technique, stage)?.askUser?.(side)) ||
    (rival.active && hookOf(rival.technique, stage)?.askRival?.(side)) ||
    []
  );
}

function picksHands({ stage }: State): boolean {
  return stage === 'prepare' || stage === 'hand';
}

export function waitingOn(config: Config, state: State): Seat[] {
  if (picksHands(state)) return SEATS;
  return SEATS.filter((seat) => {
    if (state.stage === 'pick') return !config.techniques[seat];
    if (state.stage === 'last-call') return suspected(state, 1 - seat).some((id) => TECHNIQUES[id]?.secret);
    return demands(state, seat).length > 1 || suspected(state, seat).some((id) => offers(state, seat, id).length);
  });
}

export function options(_config: Config, state: State, seat: Seat): string[] {
  if (state.stage === 'pick') return ['roll', ...TECHNIQUE_IDS];
  const { technique, spent, pool, spotted } = state.sides[seat];
  const required = picksHands(state) ? eachDie('play', pool) : demands(state, seat);
  const announces =
    picksHands(state) && !spent && TECHNIQUES[technique]?.announce?.(state, state.sides[1 - seat]) ? required : [];
  const optional = [
    ...announces.map((play) => `${play}:${technique}`),
    ...(spent ? [] : offers(state, seat, technique)),
    ...(spotted ? ['call'] : []),
  ];
  if (required.length) return [...required, ...optional];
  return optional.length ? [...optional, 'pass'] : [NOTHING_TO_DECIDE];
}

/** An option is `play:HAND`, `VERB:ARG:ARG…`, or the one and then the other: "play:0:cheat:2:6". */
export function readMove(option = ''): FistsMove {
  const parts = option.split(':');
  const hand = parts[0] === 'play' ? Number(parts.splice(0, 2)[1]) : undefined;
  return { hand, verb: parts.shift(), args: parts.map(Number) };
}
