import { sliceTimer, type Work } from '../slices';
import { START } from './explore';

const STEPS_TO_A_LOOK = 1 << 14;

/** States that can all lead to each other, end to end. A group leads only to itself and to those before it. */
export interface Groups {
  states: Int32Array;
  /** Where each group ends in `states`. */
  ends: number[];
  /** By state, its group. */
  groupOf: Int32Array;
}

/** Tarjan's search for strongly connected groups, with a stack of its own. A state's links run from `first` to `end`. */
export function* groupsOf(to: Int32Array, first: Int32Array, end: Int32Array): Work<Groups> {
  const size = first.length;
  const byState = (): Int32Array => new Int32Array(size);
  const [states, met, lowest, path, waiting] = [byState(), byState(), byState(), byState(), byState()];
  const groupOf = byState().fill(-1);
  const cursor = first.slice();
  const ends: number[] = [];
  const isDue = sliceTimer();
  let [count, depth, held, placed] = [1, 1, 1, 0];
  met[START] = lowest[START] = 1;
  for (let step = 1; depth; step++) {
    if (step % STEPS_TO_A_LOOK === 0 && isDue()) yield placed / size;
    const state = path[depth - 1];
    if (cursor[state] < end[state]) {
      const next = to[cursor[state]++];
      if (!met[next]) {
        met[next] = lowest[next] = ++count;
        path[depth++] = waiting[held++] = next;
      } else if (groupOf[next] < 0 && met[next] < lowest[state]) lowest[state] = met[next];
      continue;
    }
    if (--depth) lowest[path[depth - 1]] = Math.min(lowest[path[depth - 1]], lowest[state]);
    if (lowest[state] < met[state]) continue;
    do groupOf[(states[placed++] = waiting[--held])] = ends.length;
    while (waiting[held] !== state);
    ends.push(placed);
  }
  return { states, ends, groupOf };
}
