import { solveVisits } from '../absorbing-chain';
import { countingTimer, subtask, type Work } from '../slices';
import { START, type Mdp } from './build-mdp';
import { chainOf, componentsOf, partLinks, shouldEliminate, STATES_AT_A_TIME, type Components } from './components';
import { endsStretch, figuresOf, stretchesToCome, SWEEPS_BEFORE_LEAPS } from './leap';

/** A component is done when no more than this share of what entered it is still in it. */
const TOLERANCE = 1e-14;

interface Visits {
  /** By state, how often a fight is in it, on average. */
  visits: Float64Array;
  /** The chance of reaching states from which the fight can never end. */
  stuck: number;
}

/** The chance of a fight as it flows through its states. `from` and `until` are places in `states`. */
class Flow {
  readonly visits: Float64Array;
  followed = 0;
  /** By state, the chance that has come and has yet to move on. */
  private readonly arriving: Float64Array;
  /** By state, where its links within its component end. */
  private readonly innerEnd: Int32Array;
  /** The present component as its latest stretch of sweeps began. */
  private mark: { visits: Float64Array; arriving: Float64Array } | undefined;

  /** A state's links run from `first` up to `end`. */
  constructor(
    private readonly mdp: Mdp,
    private readonly policy: Int32Array,
    private readonly components: Components,
    private readonly first: Int32Array,
    private readonly end: Int32Array,
  ) {
    this.visits = new Float64Array(mdp.size);
    this.arriving = new Float64Array(mdp.size);
    this.innerEnd = new Int32Array(mdp.size);
    this.arriving[START] = 1;
  }

  chanceInside(from: number, until: number): number {
    const { arriving } = this;
    const { states } = this.components;
    let sum = 0;
    for (let place = from; place < until; place++) sum += arriving[states[place]];
    return sum;
  }

  /** Returns whether any of these states ends the fight or leads out of their component. */
  findExits(from: number, until: number): boolean {
    const { mdp, policy, first, end, innerEnd } = this;
    const { states, componentOf } = this.components;
    let hasExit = false;
    for (let place = from; place < until; place++) {
      const state = states[place];
      const isEnd = first[state] === end[state];
      innerEnd[state] = isEnd ? end[state] : partLinks(mdp, policy[state], componentOf, componentOf[state]);
      hasExit ||= isEnd || innerEnd[state] < end[state];
    }
    return hasExit;
  }

  sweep(from: number, until: number): void {
    const { visits, arriving, first, innerEnd } = this;
    const { to, chance } = this.mdp;
    const { states } = this.components;
    let followed = 0;
    for (let place = until - 1; place >= from; place--) {
      const state = states[place];
      const share = arriving[state];
      if (!share) continue;
      const end = innerEnd[state];
      let link = first[state];
      arriving[state] = 0;
      visits[state] += share;
      followed += end - link + 1;
      for (; link < end; link++) arriving[to[link]] += share * chance[link];
    }
    this.followed += followed;
  }

  /** Call it after each stretch of sweeps. After every second one, it adds the visits that are sure to follow. */
  leap(members: Int32Array, isFirst: boolean): void {
    const { visits, arriving } = this;
    const mark = isFirst ? undefined : this.mark;
    this.mark = mark ? undefined : { visits: figuresOf(members, visits), arriving: figuresOf(members, arriving) };
    if (!mark) return;
    const times = stretchesToCome(mark.arriving, figuresOf(members, arriving));
    members.forEach((state, place) => {
      visits[state] += times * (visits[state] - mark.visits[place]);
      arriving[state] = Math.max(0, arriving[state] + times * (arriving[state] - mark.arriving[place]));
    });
  }

  solveExactly(members: Int32Array): void {
    const shares = figuresOf(members, this.arriving);
    solveVisits(chainOf(this.mdp, members, this.policy, 0), shares);
    members.forEach((state, place) => (this.visits[state] += shares[place]));
  }

  /** Sends the chance of all their visits out of the component. */
  passOn(from: number, until: number): void {
    const { visits, arriving, innerEnd, end } = this;
    const { to, chance } = this.mdp;
    const { states } = this.components;
    for (let place = from; place < until; place++) {
      const state = states[place];
      for (let link = innerEnd[state]; link < end[state]; link++) arriving[to[link]] += visits[state] * chance[link];
      this.followed += end[state] - innerEnd[state];
    }
  }
}

/** Follows all the chance of a fight from its start, one component at a time. `policy` is the action of each state. */
export function* expectedVisits(mdp: Mdp, policy: Int32Array): Work<Visits> {
  const { size, firstAction, firstLink, to } = mdp;
  const first = policy.map((action) => firstLink[action]);
  const end = policy.map(
    (action, state) => firstLink[firstAction[state] === firstAction[state + 1] ? action : action + 1],
  );
  const components = yield* subtask(componentsOf(to, first, end), 0, 0.3);
  const { states, ends } = components;
  const flow = new Flow(mdp, policy, components, first, end);
  const isDue = countingTimer();
  let stuck = 0;
  for (let component = ends.length - 1; component >= 0; component--) {
    const from = component ? ends[component - 1] : 0;
    const until = ends[component];
    const entered = flow.chanceInside(from, until);
    if (!flow.findExits(from, until)) {
      stuck += entered;
      continue;
    }
    const before = flow.followed;
    for (let sweeps = 1; flow.chanceInside(from, until) > entered * TOLERANCE; sweeps++) {
      if (shouldEliminate(until - from, sweeps, flow.followed - before)) {
        flow.solveExactly(states.subarray(from, until));
        break;
      }
      for (let last = until; last > from; last -= STATES_AT_A_TIME) {
        flow.sweep(Math.max(from, last - STATES_AT_A_TIME), last);
        if (isDue(flow.followed)) yield 1 - (0.7 * until) / size;
      }
      if (endsStretch(until - from, sweeps)) flow.leap(states.subarray(from, until), sweeps === SWEEPS_BEFORE_LEAPS);
    }
    flow.passOn(from, until);
  }
  return { visits: flow.visits, stuck };
}
