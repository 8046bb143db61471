/** A group that is seldom left, as by a hit of one in a million, takes too many sweeps. It is solved by elimination. */
import { cyclesOf, eliminate, SELF_SLOT, type Cycles } from '../cycles';
import { MOST_SITUATIONS } from '../graph';
import type { StateGraph } from './explore';
import { OutOfReach } from './reach';

const SWEEPS_BEFORE_ELIMINATION = 300;
const MOST_TO_ELIMINATE = MOST_SITUATIONS / 5;
/** Links followed in one group, which is some seconds' work. */
const PATIENCE = 2e9;
const MOST_SWEEPS = 100_000;

/** Whether to stop sweeping and eliminate. It ends the walk if neither will do. */
export function isSlow(size: number, sweeps: number, followed: number): boolean {
  if (size <= MOST_TO_ELIMINATE) return sweeps > SWEEPS_BEFORE_ELIMINATION;
  if (followed > PATIENCE || sweeps > MOST_SWEEPS) throw new OutOfReach('it goes round in circles for too long');
  return false;
}

/** The group, played by these moves, and eliminated. `leak` is the share that is lost at each step. */
export function eliminated(graph: StateGraph, members: Int32Array, moves: Int32Array, leak: number): Cycles {
  const { firstLink, to, chance } = graph;
  const placeOf = new Map(Array.from(members, (state, place) => [state, place]));
  const links = Array.from(members, (state) =>
    Array.from(to.subarray(firstLink[moves[state]], firstLink[moves[state] + 1]), (next, offset) => ({
      place: placeOf.get(next),
      share: chance[firstLink[moves[state]] + offset] * (1 - leak),
    })),
  );
  const cycles = cyclesOf(links.map((own) => own.flatMap(({ place }) => place ?? [])));
  cycles.exits.fill(leak);
  links.forEach((own, from) => {
    for (const { place, share } of own) {
      if (place === undefined) cycles.exits[from] += share;
      else cycles.links[cycles.slots[from].get(place) ?? SELF_SLOT] += share;
    }
  });
  eliminate(cycles);
  return cycles;
}
