import { cyclesOf, eliminate, SELF_SLOT, type Cycles } from '../absorbing-chain';
import { MOST_SITUATIONS } from '../markov-game/build-game';
import { sliceTimer, type Work } from '../slices';
import { OverBudget } from './budget';
import { START, type StateGraph } from './build-mdp';

const STEPS_TO_A_LOOK = 1 << 14;

/** States that can all lead to each other, end to end. A group leads only to itself and to those before it. */
export interface Groups {
  states: Int32Array;
  /** Where each group ends in `states`. */
  ends: number[];
  /** By state, its group. */
  groupOf: Int32Array;
}

/** Tarjan's search for strongly connected groups, with a stack of its own. A state's links run from `first` to `end`. */
export function* groupsOf(to: Int32Array, first: Int32Array, end: Int32Array): Work<Groups> {
  const size = first.length;
  const byState = (): Int32Array => new Int32Array(size);
  const [states, met, lowest, path, waiting] = [byState(), byState(), byState(), byState(), byState()];
  const groupOf = byState().fill(-1);
  const cursor = first.slice();
  const ends: number[] = [];
  const isDue = sliceTimer();
  let [count, depth, held, placed] = [1, 1, 1, 0];
  met[START] = lowest[START] = 1;
  for (let step = 1; depth; step++) {
    if (step % STEPS_TO_A_LOOK === 0 && isDue()) yield placed / size;
    const state = path[depth - 1];
    if (cursor[state] < end[state]) {
      const next = to[cursor[state]++];
      if (!met[next]) {
        met[next] = lowest[next] = ++count;
        path[depth++] = waiting[held++] = next;
      } else if (groupOf[next] < 0 && met[next] < lowest[state]) lowest[state] = met[next];
      continue;
    }
    if (--depth) lowest[path[depth - 1]] = Math.min(lowest[path[depth - 1]], lowest[state]);
    if (lowest[state] < met[state]) continue;
    do groupOf[(states[placed++] = waiting[--held])] = ends.length;
    while (waiting[held] !== state);
    ends.push(placed);
  }
  return { states, ends, groupOf };
}

/** A group that is seldom left, as by a hit of one in a million, takes too many sweeps. It is solved by elimination. */

const SWEEPS_BEFORE_ELIMINATION = 300;
const MOST_TO_ELIMINATE = MOST_SITUATIONS / 5;
/** Links followed in one group, which is some seconds' work. */
const PATIENCE = 2e9;
const MOST_SWEEPS = 100_000;

/** Whether to stop sweeping and eliminate. It ends the walk if neither will do. */
export function isSlow(size: number, sweeps: number, followed: number): boolean {
  if (size <= MOST_TO_ELIMINATE) return sweeps > SWEEPS_BEFORE_ELIMINATION;
  if (followed > PATIENCE || sweeps > MOST_SWEEPS) throw new OverBudget('it goes round in circles for too long');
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
