import { solveVisits } from '../absorbing-chain';
import { countingTimer, subtask, type Work } from '../slices';
import { START, type Mdp } from './build-mdp';
import { chainOf, componentsOf, shouldEliminate } from './components';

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
  arriving[START] = 1;
  let stuck = 0;
  let followed = 0;

  const chanceInside = (from: number, until: number): number => {
    let sum = 0;
    for (let place = from; place < until; place++) sum += arriving[states[place]];
    return sum;
  };

  const hasExit = (from: number, until: number): boolean => {
    for (let place = from; place < until; place++) {
      const state = states[place];
      if (first[state] === end[state]) return true;
      for (let link = first[state]; link < end[state]; link++)
        if (componentOf[to[link]] !== componentOf[state]) return true;
    }
    return false;
  };

  const passOn = (state: number, share: number): void => {
    visits[state] += share;
    for (let link = first[state]; link < end[state]; link++) arriving[to[link]] += share * chance[link];
    followed += end[state] - first[state];
  };

  const sweep = (from: number, until: number): void => {
    for (let place = until - 1; place >= from; place--) {
      const share = arriving[states[place]];
      arriving[states[place]] = 0;
      if (share) passOn(states[place], share);
    }
  };

  const solveExactly = (members: Int32Array): void => {
    const shares = Float64Array.from(members, (state) => arriving[state]);
    solveVisits(chainOf(mdp, members, policy, 0), shares);
    members.forEach((state, place) => passOn(state, shares[place]));
    for (const state of members) arriving[state] = 0;
  };

  const isDue = countingTimer();
  for (let component = ends.length - 1; component >= 0; component--) {
    const [from, until] = [component ? ends[component - 1] : 0, ends[component]];
    const entered = chanceInside(from, until);
    if (!hasExit(from, until)) {
      stuck += entered;
      continue;
    }
    const before = followed;
    for (let sweeps = 1; chanceInside(from, until) > entered * TOLERANCE; sweeps++) {
      if (shouldEliminate(until - from, sweeps, followed - before)) solveExactly(states.subarray(from, until));
      else sweep(from, until);
      if (isDue(followed)) yield 1 - (0.7 * from) / size;
    }
  }
  return { visits, stuck };
}
