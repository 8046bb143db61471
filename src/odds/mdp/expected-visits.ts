import { solveVisits } from '../absorbing-chain';
import { countingTimer, subtask, type Work } from '../slices';
import { START, type Mdp } from './build-mdp';
import { chainOf, componentsOf, partLinks, shouldEliminate } from './components';

/** A component is done when no more than this share of what entered it is still in it. */
const TOLERANCE = 1e-14;

interface Visits {
  /** By state, how often a fight is in it, on average. */
  visits: Float64Array;
  /** The chance of reaching states from which the fight can never end. */
  stuck: number;
}

/** Follows all the chance of a fight from its start, one component at a time. `policy` is the action of each state. */
export function* expectedVisits(mdp: Mdp, policy: Int32Array): Work<Visits> {
  const { size, firstAction, firstLink, to, chance } = mdp;
  const first = policy.map((action) => firstLink[action]);
  const end = policy.map(
    (action, state) => firstLink[firstAction[state] === firstAction[state + 1] ? action : action + 1],
  );
  const { states, ends, componentOf } = yield* subtask(componentsOf(to, first, end), 0, 0.3);
  const visits = new Float64Array(size);
  const arriving = new Float64Array(size);
  /** By state, where its links within its component end. */
  const innerEnd = new Int32Array(size);
  arriving[START] = 1;
  let stuck = 0;
  let followed = 0;

  const chanceInside = (from: number, until: number): number => {
    let sum = 0;
    for (let place = from; place < until; place++) sum += arriving[states[place]];
    return sum;
  };

  /** Returns whether any of these states ends the fight or leads out of their component. */
  const findExits = (from: number, until: number): boolean => {
    let hasExit = false;
    for (let place = from; place < until; place++) {
      const state = states[place];
      const isEnd = first[state] === end[state];
      innerEnd[state] = isEnd ? end[state] : partLinks(mdp, policy[state], componentOf, componentOf[state]);
      hasExit ||= isEnd || innerEnd[state] < end[state];
    }
    return hasExit;
  };

  /** Returns the chance that is still inside. */
  const sweep = (from: number, until: number): number => {
    for (let place = until - 1; place >= from; place--) {
      const state = states[place];
      const share = arriving[state];
      if (!share) continue;
      arriving[state] = 0;
      visits[state] += share;
      for (let link = first[state]; link < innerEnd[state]; link++) arriving[to[link]] += share * chance[link];
      followed += innerEnd[state] - first[state] + 1;
    }
    return chanceInside(from, until);
  };

  const solveExactly = (members: Int32Array): number => {
    const shares = Float64Array.from(members, (state) => arriving[state]);
    solveVisits(chainOf(mdp, members, policy, 0), shares);
    members.forEach((state, place) => (visits[state] += shares[place]));
    return 0;
  };

  const passOn = (from: number, until: number): void => {
    for (let place = from; place < until; place++) {
      const state = states[place];
      for (let link = innerEnd[state]; link < end[state]; link++) arriving[to[link]] += visits[state] * chance[link];
      followed += end[state] - innerEnd[state];
    }
  };

  const isDue = countingTimer();
  for (let component = ends.length - 1; component >= 0; component--) {
    const from = component ? ends[component - 1] : 0;
    const until = ends[component];
    const entered = chanceInside(from, until);
    if (!findExits(from, until)) {
      stuck += entered;
      continue;
    }
    const before = followed;
    for (let sweeps = 1, inside = entered; inside > entered * TOLERANCE; sweeps++) {
      const isSlow = shouldEliminate(until - from, sweeps, followed - before);
      inside = isSlow ? solveExactly(states.subarray(from, until)) : sweep(from, until);
      if (isDue(followed)) yield 1 - (0.7 * from) / size;
    }
    passOn(from, until);
  }
  return { visits, stuck };
}
