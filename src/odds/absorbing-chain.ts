/** Finding the order of elimination takes time that grows with the square of the number of states. */
export const MOST_CHAIN_STATES = 2500;

/** Taking one state out of the chain: whatever led into it now leads straight to where it led. */
interface EliminationStep {
  node: number;
  sources: number[];
  inSlots: number[];
  targets: number[];
  outSlots: number[];
  /** The slot of each source's link to each target. */
  fillSlots: number[];
}

/**
 * An absorbing Markov chain, solved by Gaussian elimination in the form of Grassmann, Taksar and Heyman. That never
 * subtracts, so a one-in-a-million exit is as exact as any other. The order of elimination is found once, and serves
 * for any chances on the same links.
 */
export interface AbsorbingChain {
  /** By slot, the chance of following that link. */
  links: Float64Array;
  /** By state, the chance of leaving the chain. */
  exits: Float64Array;
  slotOf(from: number, to: number): number;
  steps: EliminationStep[];
  /** By state, once eliminated, the chance of moving on from it. */
  pivots: Float64Array;
}

/** A link from a state to itself only delays, so all such links share a slot that is never read. */
const SELF_SLOT = 0;

/** `linked` lists, for each state, those that it can lead to. */
export function absorbingChain(linked: number[][]): AbsorbingChain {
  const slots = linked.map(() => new Map<number, number>());
  const into = linked.map(() => new Set<number>());
  const outOf = linked.map(() => new Set<number>());
  let count = SELF_SLOT + 1;
  const slotOf = (from: number, to: number): number => slots[from].get(to) ?? SELF_SLOT;
  const addLink = (from: number, to: number): number => {
    if (from !== to && !slots[from].has(to)) {
      slots[from].set(to, count++);
      outOf[from].add(to);
      into[to].add(from);
    }
    return slotOf(from, to);
  };
  linked.forEach((targets, from) => targets.forEach((to) => addLink(from, to)));

  // Removing the least connected first keeps the fill-in small, so the cost grows in step with the graph.
  const left = new Set(linked.keys());
  const steps = linked.map((): EliminationStep => {
    let node = 0;
    let least = Infinity;
    for (const candidate of left) {
      const cost = into[candidate].size * outOf[candidate].size;
      if (cost < least) [node, least] = [candidate, cost];
    }
    left.delete(node);
    const sources = [...into[node]];
    const targets = [...outOf[node]];
    for (const source of sources) outOf[source].delete(node);
    for (const target of targets) into[target].delete(node);
    return {
      node,
      sources,
      targets,
      inSlots: sources.map((source) => slotOf(source, node)),
      outSlots: targets.map((target) => slotOf(node, target)),
      fillSlots: sources.flatMap((source) => targets.map((target) => addLink(source, target))),
    };
  });
  const [exits, pivots] = [new Float64Array(linked.length), new Float64Array(linked.length)];
  return { links: new Float64Array(count), exits, pivots, slotOf, steps };
}

/** Call it once `links` and `exits` are filled in. It overwrites both. */
export function eliminate({ links, exits, pivots, steps }: AbsorbingChain): void {
  for (const { node, sources, inSlots, outSlots, fillSlots } of steps) {
    let pivot = exits[node];
    for (let j = 0; j < outSlots.length; j++) pivot += links[outSlots[j]];
    // A closed cycle is given an exit that is worth nothing, which leaves the other chances short of 1.
    if (!pivot) pivot = exits[node] = 1;
    pivots[node] = pivot;
    for (let i = 0, fill = 0; i < sources.length; i++) {
      const share = (links[inSlots[i]] /= pivot);
      exits[sources[i]] += share * exits[node];
      for (let j = 0; j < outSlots.length; j++) links[fillSlots[fill++]] += share * links[outSlots[j]];
    }
  }
}

/** Turns what each state gains by its own exits into all that it is worth, in place. */
export function solveValues({ links, pivots, steps }: AbsorbingChain, values: Float64Array): void {
  for (const { node, sources, inSlots } of steps) {
    for (let i = 0; i < sources.length; i++) values[sources[i]] += links[inSlots[i]] * values[node];
  }
  for (let step = steps.length; step--;) {
    const { node, targets, outSlots } = steps[step];
    for (let j = 0; j < targets.length; j++) values[node] += links[outSlots[j]] * values[targets[j]];
    values[node] /= pivots[node];
  }
}

/** Turns the chance of arriving in each state into the expected number of visits to it, in place. */
export function solveVisits({ links, pivots, steps }: AbsorbingChain, visits: Float64Array): void {
  for (const { node, targets, outSlots } of steps) {
    visits[node] /= pivots[node];
    for (let j = 0; j < targets.length; j++) visits[targets[j]] += links[outSlots[j]] * visits[node];
  }
  for (let step = steps.length; step--;) {
    const { node, sources, inSlots } = steps[step];
    for (let i = 0; i < sources.length; i++) visits[node] += links[inSlots[i]] * visits[sources[i]];
  }
}
