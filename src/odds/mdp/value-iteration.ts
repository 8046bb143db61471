import { solveValues } from '../absorbing-chain';
import { countingTimer, subtask, type Work } from '../slices';
import type { Mdp } from './build-mdp';
import { chainOf, componentsOf, partLinks, shouldEliminate, STATES_AT_A_TIME, type Components } from './components';
import { endsStretch, figuresOf, stretchesToCome, SWEEPS_BEFORE_LEAPS } from './leap';

/** A win is worth this much less for each step that it takes, so that of two equal actions the quicker is picked. */
const DISCOUNT = 1e-11;
/** A gain smaller than this share is rounding. */
const ROUNDING = 2e-15;
/** Of actions that are within this share of each other, the first is picked, whatever the order of the sweeps. */
const TIE = 1e-14;
/** A gain smaller than this share is too near rounding to show a trend. */
const FAINTEST_TREND = 2e-14;

/** The values so far, which only ever rise, and the actions that gave them. `from` and `until` are places in `states`. */
class Values {
  readonly policy: Int32Array;
  followed = 0;
  private readonly values: Float64Array;
  /** By action, where its links within its component end, and what the others are worth. */
  private readonly innerEnd: Int32Array;
  private readonly outerValue: Float64Array;
  /** The values of the present component after each of its latest stretches of sweeps. */
  private marks: Float64Array[] = [];

  constructor(
    private readonly mdp: Mdp,
    private readonly components: Components,
  ) {
    const { size, firstAction, endings } = mdp;
    this.policy = firstAction.slice(0, size);
    this.values = new Float64Array(size);
    this.innerEnd = new Int32Array(firstAction[size]);
    this.outerValue = new Float64Array(firstAction[size]);
    for (const [state, { verdict }] of endings)
      if (firstAction[state] === firstAction[state + 1]) this.values[state] = Number(verdict === 'win');
  }

  valueExits(from: number, until: number): void {
    const { mdp, values, innerEnd, outerValue } = this;
    const { firstAction, firstLink, to, chance } = mdp;
    const { states, componentOf } = this.components;
    for (let place = from; place < until; place++) {
      const state = states[place];
      for (let action = firstAction[state]; action < firstAction[state + 1]; action++) {
        const end = firstLink[action + 1];
        let sum = 0;
        innerEnd[action] = partLinks(mdp, action, componentOf, componentOf[state]);
        for (let link = innerEnd[action]; link < end; link++) sum += chance[link] * values[to[link]];
        outerValue[action] = sum;
        this.followed += end - firstLink[action];
      }
    }
  }

  /** Gives each state its best action by the values so far. It returns whether any gained. */
  sweep(from: number, until: number, margin: number): boolean {
    const { values, policy, innerEnd, outerValue } = this;
    const { firstAction, firstLink, to, chance } = this.mdp;
    const { states } = this.components;
    let gained = false;
    let followed = 0;
    for (let place = from; place < until; place++) {
      const state = states[place];
      let best = -1;
      for (let action = firstAction[state], last = firstAction[state + 1]; action < last; action++) {
        const end = innerEnd[action];
        let link = firstLink[action];
        let sum = outerValue[action];
        followed += end - link + 1;
        for (; link < end; link++) sum += chance[link] * values[to[link]];
        sum *= 1 - DISCOUNT;
        if (sum <= best * (1 + TIE)) continue;
        best = sum;
        policy[state] = action;
      }
      if (best <= values[state] * (1 + margin)) continue;
      values[state] = best;
      gained = true;
    }
    this.followed += followed;
    return gained;
  }

  /** Call it after each stretch of sweeps. Once it has seen two in a row, it adds the gains that are sure to follow. */
  leap(members: Int32Array, isFirst: boolean): void {
    if (isFirst) this.marks = [];
    if (this.marks.push(figuresOf(members, this.values)) < 3) return;
    const [first, second, third] = this.marks;
    const earlier = second.map((value, place) =>
      value > first[place] * (1 + FAINTEST_TREND) ? value - first[place] : 0,
    );
    const later = third.map((value, place) => earlier[place] && value - second[place]);
    const times = stretchesToCome(earlier, later);
    members.forEach((state, place) => (this.values[state] += times * later[place]));
    this.marks = [];
  }

  /** Finds the values of a component exactly, if it keeps to the present policy. */
  evaluatePolicy(members: Int32Array): void {
    const { mdp, values, policy, outerValue } = this;
    const exact = Float64Array.from(members, (state) => outerValue[policy[state]] * (1 - DISCOUNT));
    solveValues(chainOf(mdp, members, policy, DISCOUNT), exact);
    members.forEach((state, place) => (values[state] = Math.max(values[state], exact[place])));
  }
}

/** By state, the action that wins most often. Each component is solved once all that it leads to has been. */
export function* valueIteration(mdp: Mdp): Work<Int32Array> {
  const { size, firstAction, firstLink, to } = mdp;
  const links = firstAction.map((action) => firstLink[action]);
  const components = yield* subtask(componentsOf(to, links.subarray(0, size), links.subarray(1)), 0, 0.3);
  const { states, ends } = components;
  const values = new Values(mdp, components);
  const isDue = countingTimer();
  for (let component = 0, from = 0; component < ends.length; from = ends[component++]) {
    const until = ends[component];
    const before = values.followed;
    let margin = ROUNDING;
    for (let sweeps = 1; ; sweeps++) {
      let gained = false;
      for (let begin = from; begin < until; begin += STATES_AT_A_TIME) {
        const end = Math.min(until, begin + STATES_AT_A_TIME);
        if (sweeps === 1) values.valueExits(begin, end);
        if (values.sweep(begin, end, margin)) gained = true;
        if (isDue(values.followed)) yield 0.3 + (0.7 * from) / size;
      }
      if (!gained) break;
      if (shouldEliminate(until - from, sweeps, values.followed - before)) {
        values.evaluatePolicy(states.subarray(from, until));
        margin = DISCOUNT / 100;
      } else if (endsStretch(until - from, sweeps))
        values.leap(states.subarray(from, until), sweeps === SWEEPS_BEFORE_LEAPS);
    }
  }
  return values.policy;
}
