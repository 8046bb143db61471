import { solveValues } from '../absorbing-chain';
import { countingTimer, subtask, type Work } from '../slices';
import type { Mdp } from './build-mdp';
import { chainOf, componentsOf, partLinks, shouldEliminate } from './components';

/** A win is worth this much less for each step that it takes, so that of two equal actions the quicker is picked. */
const DISCOUNT = 1e-11;
/** A gain smaller than this share is rounding. */
const ROUNDING = 2e-15;

/** By state, the action that wins most often. Each component is solved once all that it leads to has been. */
export function* valueIteration(mdp: Mdp): Work<Int32Array> {
  const { size, firstAction, firstLink, to, chance, endings } = mdp;
  const links = firstAction.map((action) => firstLink[action]);
  const { states, ends, componentOf } = yield* subtask(
    componentsOf(to, links.subarray(0, size), links.subarray(1)),
    0,
    0.3,
  );
  const policy = firstAction.slice(0, size);
  const values = new Float64Array(size);
  for (const [state, { verdict }] of endings)
    if (firstAction[state] === firstAction[state + 1]) values[state] = Number(verdict === 'win');
  /** By action, where its links within its component end, and what the others are worth. */
  const innerEnd = new Int32Array(firstAction[size]);
  const outerValue = new Float64Array(firstAction[size]);
  let followed = 0;

  const valueExits = (state: number): void => {
    followed += links[state + 1] - links[state];
    for (let action = firstAction[state]; action < firstAction[state + 1]; action++) {
      let sum = 0;
      innerEnd[action] = partLinks(mdp, action, componentOf, componentOf[state]);
      for (let link = innerEnd[action]; link < firstLink[action + 1]; link++) sum += chance[link] * values[to[link]];
      outerValue[action] = sum;
    }
  };

  /** Gives each state its best action by the values so far, which only ever rise. It returns whether any gained. */
  const sweep = (from: number, until: number, margin: number): boolean => {
    let gained = false;
    for (let place = from; place < until; place++) {
      const state = states[place];
      for (let action = firstAction[state]; action < firstAction[state + 1]; action++) {
        let sum = outerValue[action];
        followed += innerEnd[action] - firstLink[action] + 1;
        for (let link = firstLink[action]; link < innerEnd[action]; link++) sum += chance[link] * values[to[link]];
        sum *= 1 - DISCOUNT;
        if (sum <= values[state] * (1 + margin)) continue;
        values[state] = sum;
        policy[state] = action;
        gained = true;
      }
    }
    return gained;
  };

  /** Finds the values of a component exactly, if it keeps to the present policy. */
  const evaluatePolicy = (members: Int32Array): void => {
    const exact = Float64Array.from(members, (state) => outerValue[policy[state]] * (1 - DISCOUNT));
    solveValues(chainOf(mdp, members, policy, DISCOUNT), exact);
    members.forEach((state, place) => (values[state] = Math.max(values[state], exact[place])));
  };

  const isDue = countingTimer();
  for (let component = 0, from = 0; component < ends.length; from = ends[component++]) {
    for (let place = from; place < ends[component]; place++) valueExits(states[place]);
    const before = followed;
    let margin = ROUNDING;
    for (let sweeps = 1; sweep(from, ends[component], margin); sweeps++) {
      if (shouldEliminate(ends[component] - from, sweeps, followed - before)) {
        evaluatePolicy(states.subarray(from, ends[component]));
        margin = DISCOUNT / 100;
      }
      if (isDue(followed)) yield 0.3 + (0.7 * from) / size;
    }
    if (isDue(followed)) yield 0.3 + (0.7 * from) / size;
  }
  return policy;
}
