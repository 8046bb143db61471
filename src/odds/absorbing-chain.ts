/** Taking one situation out of the graph: whatever led into it now leads straight to where it led. */
interface Removal {
  node: number;
  sources: number[];
  inSlots: number[];
  targets: number[];
  outSlots: number[];
  /** The slot of each source's link to each target. */
  bypasses: number[];
}

/**
 * Misses make cycles among the situations that share a pair of Healths. This solves them by Gaussian elimination in
 * the form of Grassmann, Taksar and Heyman, which never subtracts, so a one-in-a-million hit is as exact as any other.
 * The links are the same for every pair of Healths, so the order of work is found once.
 */
export interface Cycles {
  /** By slot, the chance of following that link with no damage done. */
  links: Float64Array;
  /** By situation, the chance of anything else. */
  exits: Float64Array;
  /** By situation, a map from each linked situation to the link's slot. */
  slots: Map<number, number>[];
  removals: Removal[];
  /** By situation, once eliminated, the chance of moving on from it. */
  pivots: Float64Array;
}

/** A link from a situation to itself only delays, so all such links share a slot that is never read. */
export const SELF_SLOT = 0;

/** `linked` lists, for each situation, those that it can lead to with no damage done. */
export function cyclesOf(linked: number[][]): Cycles {
  const slots = linked.map(() => new Map<number, number>());
  const into = linked.map(() => new Set<number>());
  const outOf = linked.map(() => new Set<number>());
  let count = SELF_SLOT + 1;
  const slotOf = (from: number, to: number): number => {
    if (from === to) return SELF_SLOT;
    if (!slots[from].has(to)) {
      slots[from].set(to, count++);
      outOf[from].add(to);
      into[to].add(from);
    }
    return slots[from].get(to) as number;
  };
  linked.forEach((targets, from) => targets.forEach((to) => slotOf(from, to)));

  // Removing the least connected first keeps the bypasses few, so the cost grows in step with the graph.
  const left = new Set(linked.keys());
  const removals = linked.map((): Removal => {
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
      bypasses: sources.flatMap((source) => targets.map((target) => slotOf(source, target))),
    };
  });
  const bySituation = (): Float64Array => new Float64Array(linked.length);
  return { links: new Float64Array(count), exits: bySituation(), pivots: bySituation(), slots, removals };
}

/** Call it once `links` and `exits` are filled in. It overwrites both. */
export function eliminate({ links, exits, pivots, removals }: Cycles): void {
  for (const { node, sources, inSlots, outSlots, bypasses } of removals) {
    let onward = exits[node];
    for (let j = 0; j < outSlots.length; j++) onward += links[outSlots[j]];
    // With no way on, the fight is stuck for good. Letting it vanish here leaves the other chances short of 1.
    if (!onward) onward = exits[node] = 1;
    pivots[node] = onward;
    for (let i = 0, bypass = 0; i < sources.length; i++) {
      const share = (links[inSlots[i]] /= onward);
      exits[sources[i]] += share * exits[node];
      for (let j = 0; j < outSlots.length; j++) links[bypasses[bypass++]] += share * links[outSlots[j]];
    }
  }
}

/** Turns what each situation gains by its own exits into all that it is worth, in place. */
export function solveValues({ links, pivots, removals }: Cycles, values: Float64Array): void {
  for (const { node, sources, inSlots } of removals) {
    for (let i = 0; i < sources.length; i++) values[sources[i]] += links[inSlots[i]] * values[node];
  }
  for (let step = removals.length; step--;) {
    const { node, targets, outSlots } = removals[step];
    for (let j = 0; j < targets.length; j++) values[node] += links[outSlots[j]] * values[targets[j]];
    values[node] /= pivots[node];
  }
}

/** Turns the chance of arriving in each situation into the mean number of turns spent there, in place. */
export function solveVisits({ links, pivots, removals }: Cycles, visits: Float64Array): void {
  for (const { node, targets, outSlots } of removals) {
    visits[node] /= pivots[node];
    for (let j = 0; j < targets.length; j++) visits[targets[j]] += links[outSlots[j]] * visits[node];
  }
  for (let step = removals.length; step--;) {
    const { node, sources, inSlots } = removals[step];
    for (let i = 0; i < sources.length; i++) visits[node] += links[inSlots[i]] * visits[sources[i]];
  }
}
