import { absorbingChain, eliminate, MOST_CHAIN_STATES, type AbsorbingChain } from '../absorbing-chain';
import { countingTimer, type Work } from '../slices';
import { OverBudget } from './budget';
import { START, type Mdp } from './build-mdp';

const SWEEPS_BEFORE_ELIMINATION = 300;
const MOST_TO_ELIMINATE = MOST_CHAIN_STATES / 5;
/** In one component. It is some seconds' work. */
const MOST_LINKS_FOLLOWED = 2e9;
const MOST_SWEEPS = 100_000;
/** A large component is swept in parts, with a pause on offer after each. */
export const STATES_AT_A_TIME = 4096;

/** Strongly connected components, in reverse topological order: each leads only to itself and to those before it. */
export interface Components {
  /** The states of all the components, end to end. */
  states: Int32Array;
  /** Where each component ends in `states`. */
  ends: number[];
  /** By state. */
  componentOf: Int32Array;
}

/**
 * Tarjan's algorithm, with a stack of its own. A state's links run from `first` up to `end`. Within a component,
 * states stand in the order in which the search left them, so most links lead backwards and one sweep carries far.
 */
export function* componentsOf(to: Int32Array, first: Int32Array, end: Int32Array): Work<Components> {
  const size = first.length;
  const [states, order, lowLink, path, left] = Array.from({ length: 5 }, () => new Int32Array(size));
  const componentOf = new Int32Array(size).fill(-1);
  const cursor = first.slice();
  const ends: number[] = [];
  let [count, depth, waiting, placed, followed] = [1, 1, 0, 0, 0];
  order[START] = lowLink[START] = 1;

  /** Enters the next new state that the deepest one leads to, or else leaves that. */
  const advance = (): void => {
    const state = path[depth - 1];
    let link = cursor[state];
    let low = lowLink[state];
    for (const last = end[state]; link < last && order[to[link]]; link++) low = Math.min(low, order[to[link]]);
    followed += link - cursor[state] + 1;
    if (link < end[state]) {
      cursor[state] = link + 1;
      lowLink[state] = low;
      order[to[link]] = lowLink[to[link]] = ++count;
      path[depth++] = to[link];
      return;
    }
    left[waiting++] = state;
    if (--depth && low < order[state]) return void (lowLink[path[depth - 1]] = Math.min(lowLink[path[depth - 1]], low));
    const last = waiting;
    while (waiting && order[left[waiting - 1]] >= low) waiting--;
    for (let place = waiting; place < last; place++) {
      componentOf[(states[placed++] = left[place])] = ends.length;
      // So that no link to it lowers another's.
      order[left[place]] = size + 1;
    }
    ends.push(placed);
  };

  const isDue = countingTimer();
  while (depth) {
    advance();
    if (isDue(followed)) yield placed / size;
  }
  return { states, ends, componentOf };
}

/**
 * Puts first those of an action's links that stay in a component, and returns where they end. Sweeps follow only
 * these, and the rest are followed once.
 */
export function partLinks(
  { firstLink, to, chance }: Mdp,
  action: number,
  componentOf: Int32Array,
  component: number,
): number {
  let inner = firstLink[action];
  for (let link = inner; link < firstLink[action + 1]; link++) {
    const next = to[link];
    if (componentOf[next] !== component) continue;
    const share = chance[link];
    to[link] = to[inner];
    chance[link] = chance[inner];
    to[inner] = next;
    chance[inner++] = share;
  }
  return inner;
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
