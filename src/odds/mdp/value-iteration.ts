import { solveValues } from '../absorbing-chain';
import { sliceTimer, subtask, type Work } from '../slices';
import type { StateGraph } from './build-mdp';
import { eliminated, groupsOf, isSlow } from './components';

/** A win is worth this much less for each step that it takes. Of two equal moves the quicker is picked, so none stalls. */
const HASTE = 1e-11;
/** A gain smaller than this share is rounding. */
const ROUNDING = 2e-15;
const LINKS_TO_A_LOOK = 1 << 16;

/** By state, the move that wins most often. Groups are solved last first, so all that one leads to is known. */
export function* bestMoves(graph: StateGraph): Work<Int32Array> {
  const { size, firstMove, endMove, firstLink, to, chance, endings } = graph;
  const linksFrom = (moves: Int32Array): Int32Array => moves.slice(0, size).map((move) => firstLink[move]);
  const { states, ends, groupOf } = yield* subtask(groupsOf(to, linksFrom(firstMove), linksFrom(endMove)), 0, 0.3);
  const moves = firstMove.slice(0, size);
  const worth = new Float64Array(size);
  for (const [state, { verdict }] of endings)
    if (firstMove[state] === endMove[state]) worth[state] = +(verdict === 'win');
  let followed = 0;

  /** Moves each state to its best move by the figures so far, which only ever rise. It returns whether any gained. */
  const sweep = (from: number, end: number, margin: number): boolean => {
    let gained = false;
    for (let place = from; place < end; place++) {
      const state = states[place];
      for (let move = firstMove[state]; move < endMove[state]; move++) {
        let sum = 0;
        for (let link = firstLink[move]; link < firstLink[move + 1]; link++) sum += chance[link] * worth[to[link]];
        followed += firstLink[move + 1] - firstLink[move];
        sum *= 1 - HASTE;
        if (sum <= worth[state] * (1 + margin)) continue;
        worth[state] = sum;
        moves[state] = move;
        gained = true;
      }
    }
    return gained;
  };

  /** What the group is worth if it keeps to its present moves. */
  const evaluate = (members: Int32Array): void => {
    const values = Float64Array.from(members, (state) => {
      let sum = 0;
      for (let link = firstLink[moves[state]]; link < firstLink[moves[state] + 1]; link++)
        if (groupOf[to[link]] !== groupOf[state]) sum += chance[link] * worth[to[link]];
      return sum * (1 - HASTE);
    });
    solveValues(eliminated(graph, members, moves, HASTE), values);
    members.forEach((state, place) => (worth[state] = Math.max(worth[state], values[place])));
  };

  const isDue = sliceTimer();
  let nextLook = 0;
  for (let group = 0, from = 0; group < ends.length; from = ends[group++]) {
    const before = followed;
    let margin = ROUNDING;
    for (let sweeps = 1; sweep(from, ends[group], margin); sweeps++) {
      if (isSlow(ends[group] - from, sweeps, followed - before)) {
        evaluate(states.subarray(from, ends[group]));
        margin = HASTE / 100;
      }
      if (followed < nextLook) continue;
      nextLook = followed + LINKS_TO_A_LOOK;
      if (isDue()) yield 0.3 + (0.7 * from) / size;
    }
  }
  return moves;
}
