import { absorbingChain, eliminate, MOST_CHAIN_STATES, type AbsorbingChain } from '../absorbing-chain';
import { countingTimer, type Work } from '../slices';
import { OverBudget } from './budget';
import { START, type Mdp } from './build-mdp';

const SWEEPS_BEFORE_ELIMINATION = 300;
const MOST_TO_ELIMINATE = MOST_CHAIN_STATES / 5;
/** In one component. It is some seconds' work. */
const MOST_LINKS_FOLLOWED = 2e9;
const MOST_SWEEPS = 100_000;

/** Strongly connected components, in reverse topological order: each leads only to itself and to those before it. */
interface Components {
  /** The states of all the components, end to end. */
  states: Int32Array;
  /** Where each component ends in `states`. */
  ends: number[];
  /** By state. */
  componentOf: Int32Array;
}

/** Tarjan's algorithm, with a stack of its own. A state's links run from `first` up to `end`. */
export function* componentsOf(to: Int32Array, first: Int32Array, end: Int32Array): Work<Components> {
  const size = first.length;
  const [states, order, lowLink, path, stack] = Array.from({ length: 5 }, () => new Int32Array(size));
  const componentOf = new Int32Array(size).fill(-1);
  const cursor = first.slice();
  const ends: number[] = [];
  const isDue = countingTimer();
  let [count, depth, stacked, placed] = [1, 1, 1, 0];
  order[START] = lowLink[START] = 1;
  for (let step = 1; depth; step++) {
    if (isDue(step)) yield placed / size;
    const state = path[depth - 1];
    if (cursor[state] < end[state]) {
      const next = to[cursor[state]++];
      if (!order[next]) {
        order[next] = lowLink[next] = ++count;
        path[depth++] = stack[stacked++] = next;
      } else if (componentOf[next] < 0 && order[next] < lowLink[state]) lowLink[state] = order[next];
      continue;
    }
    if (--depth) lowLink[path[depth - 1]] = Math.min(lowLink[path[depth - 1]], lowLink[state]);
    if (lowLink[state] < order[state]) continue;
    do componentOf[(states[placed++] = stack[--stacked])] = ends.length;
    while (stack[stacked] !== state);
    ends.push(placed);
  }
  return { states, ends, componentOf };
}

/**
 * A component that is seldom left, as by a hit of one in a million, takes too many sweeps to converge. This says when
 * to solve it by elimination instead. It throws OverBudget if neither will do.
 */
export function shouldEliminate(size: number, sweeps: number, linksFollowed: number): boolean {
  if (size <= MOST_TO_ELIMINATE) return sweeps > SWEEPS_BEFORE_ELIMINATION;
  if (linksFollowed > MOST_LINKS_FOLLOWED || sweeps > MOST_SWEEPS)
    throw new OverBudget('it goes round in circles for too long');
  return false;
}

/** One component under a policy, ready to solve. `discount` is the share that is lost at each step. */
export function chainOf(mdp: Mdp, members: Int32Array, policy: Int32Array, discount: number): AbsorbingChain {
  const { firstLink, to, chance } = mdp;
  const placeOf = new Map(Array.from(members, (state, place) => [state, place]));
  const targets = Array.from(members, (state) => [
    ...to.subarray(firstLink[policy[state]], firstLink[policy[state] + 1]),
  ]);
  const chain = absorbingChain(targets.map((own) => own.flatMap((next) => placeOf.get(next) ?? [])));
  chain.exits.fill(discount);
  members.forEach((state, from) => {
    for (const [offset, next] of targets[from].entries()) {
      const place = placeOf.get(next);
      const share = chance[firstLink[policy[state]] + offset] * (1 - discount);
      if (place === undefined) chain.exits[from] += share;
      else chain.links[chain.slotOf(from, place)] += share;
    }
  });
  eliminate(chain);
  return chain;
}
