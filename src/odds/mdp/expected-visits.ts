import { solveVisits } from '../absorbing-chain';
import { sliceTimer, subtask, type Work } from '../slices';
import { START, type StateGraph } from './build-mdp';
import { eliminated, groupsOf, isSlow } from './components';

/** A group is done when no more than this share of what entered it is still going round. */
const REMNANT = 1e-14;
const LINKS_TO_A_LOOK = 1 << 16;

export interface Visits {
  /** By state, how often a fight is in it, on average. */
  visits: Float64Array;
  /** The chance of reaching states from which the fight can never end. */
  stuck: number;
}

/** Follows all the chance of a fight from its start, when each state is played by its move. */
export function* visitsUnder(graph: StateGraph, moves: Int32Array): Work<Visits> {
  const { size, firstMove, endMove, firstLink, to, chance } = graph;
  const first = moves.map((move) => firstLink[move]);
  const end = moves.map((move, state) => firstLink[firstMove[state] === endMove[state] ? move : move + 1]);
  const { states, ends, groupOf } = yield* subtask(groupsOf(to, first, end), 0, 0.3);
  const visits = new Float64Array(size);
  const arriving = new Float64Array(size);
  arriving[START] = 1;
  let stuck = 0;
  let followed = 0;

  const inside = (from: number, until: number): number => {
    let sum = 0;
    for (let place = from; place < until; place++) sum += arriving[states[place]];
    return sum;
  };

  const hasWayOut = (from: number, until: number): boolean => {
    for (let place = from; place < until; place++) {
      const state = states[place];
      if (first[state] === end[state]) return true;
      for (let link = first[state]; link < end[state]; link++) if (groupOf[to[link]] !== groupOf[state]) return true;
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

  const drain = (members: Int32Array): void => {
    const shares = Float64Array.from(members, (state) => arriving[state]);
    solveVisits(eliminated(graph, members, moves, 0), shares);
    members.forEach((state, place) => passOn(state, shares[place]));
    for (const state of members) arriving[state] = 0;
  };

  const isDue = sliceTimer();
  let nextLook = 0;
  for (let group = ends.length - 1; group >= 0; group--) {
    const [from, until] = [group ? ends[group - 1] : 0, ends[group]];
    const entered = inside(from, until);
    if (!hasWayOut(from, until)) {
      stuck += entered;
      continue;
    }
    const before = followed;
    for (let sweeps = 1; inside(from, until) > entered * REMNANT; sweeps++) {
      if (isSlow(until - from, sweeps, followed - before)) drain(states.subarray(from, until));
      else sweep(from, until);
      if (followed < nextLook) continue;
      nextLook = followed + LINKS_TO_A_LOOK;
      if (isDue()) yield 1 - (0.7 * from) / size;
    }
  }
  return { visits, stuck };
}
