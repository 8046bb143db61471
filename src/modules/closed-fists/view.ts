import type { Seat } from '../../kernel/fighter';
import { rulesOf } from './configure';
import { inForce } from './sides';
import type { Config, SecretSide, Side, State, View } from './types';

function secretsOf({ technique, spent, pool, hand, blind, learned, spotted, changed }: Side): SecretSide {
  return { technique, spent, pool: [...pool], hand: blind ? 0 : hand, learned, spotted, changed };
}

export function view(config: Config, state: State, seat: Seat | null): View {
  const { turns, stage, twins, showdown } = state;
  return {
    seat,
    turns,
    stage,
    spectators: config.spectators,
    rules: rulesOf(config),
    twins,
    showdown: showdown && { ...showdown, faces: [...showdown.faces] },
    sides: state.sides.map((side) => ({
      wins: side.wins,
      shown: [...side.shown],
      done: side.done,
      played: [...side.played],
      bonus: side.bonus,
      bestOf: side.bestOf,
      claim: side.claim,
      held: side.pool.length + Math.sign(side.hand),
      inForce: inForce(side),
    })),
    own: seat === null || stage === 'pick' ? null : secretsOf(state.sides[seat]),
  };
}
