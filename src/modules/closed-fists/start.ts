import type { Dice } from '../../kernel/dice';
import type { Emit } from '../../kernel/fight';
import { waitingOn } from './options';
import { resolve } from './resolve';
import { ROUND_START } from './sides';
import { SEATS } from './stages';
import type { Config, Event, Side, State } from './types';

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

export function start(config: Config, dice: Dice, emit?: Emit<Event>): State {
  const state: State = {
    turns: 0,
    stage: 'pick',
    sides: SEATS.map(newSide),
    twins: false,
    reversed: false,
    showdown: null,
    outcome: null,
  };
  if (!waitingOn(config, state).length) resolve(config, state, [], dice, emit);
  return state;
}
