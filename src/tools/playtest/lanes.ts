/** Plays runs side by side, and outlives one that never comes back. */
import { counted } from '../format';
import { Journal } from './journal';
import type { Run, RunOrder } from './run-record';

/** A thread or a frame, which plays one run at a time, each in a fresh page. */
export interface Lane {
  /** It calls `pulse` as the page is made, and then at each beat and each passage. */
  play(order: RunOrder, pulse: (beat: number, passage: string) => void): Promise<Run | 'memory'>;
  /** Ends whatever it is doing. It may be given another run afterwards. */
  stop(): void;
}

export interface Lanes {
  all: Lane[];
  /** How long the story's own code may run at a stretch, in seconds. */
  timeLimit: number;
  /** Where it has run for longer. */
  frozenIn?: Set<string>;
}

/** Silences are counted and not timed, so that a sleeping laptop is not taken for a frozen story. */
const CHECK_MS = 100;
/** Times the limit: as the story starts, and in a passage that has frozen it before. */
const PATIENCE = { start: 4, again: 0.2 };
/** How far the lanes may get ahead of the earliest run that has yet to end. */
const MOST_AHEAD = 256;

type Halt = NonNullable<RunOrder['halt']>;

function playOrHalt(lanes: Lanes, lane: Lane, order: RunOrder): Promise<Run | Halt> {
  const frozenIn = (lanes.frozenIn ??= new Set());
  let last: { beat: number; passage: string; silences: number } | undefined;
  const haltFor = (cause: 'frozen' | 'memory'): Halt => {
    lane.stop();
    return { beat: last?.beat ?? 0, end: { passage: last?.passage ?? 'StoryInit', cause } };
  };
  let watch: ReturnType<typeof setInterval>;
  const freezing = new Promise<Halt>((resolve) => {
    watch = setInterval(() => {
      const share = !last?.beat ? PATIENCE.start : frozenIn.has(last.passage) ? PATIENCE.again : 1;
      if (!last || ++last.silences * CHECK_MS < Math.max(1, lanes.timeLimit * share) * 1000) return;
      frozenIn.add(last.passage);
      resolve(haltFor('frozen'));
    }, CHECK_MS);
  });
  const playing = lane.play(order, (beat, passage) => (last = { beat, passage, silences: 0 }));
  return Promise.race([freezing, playing.then((run) => (run === 'memory' ? haltFor(run) : run))]).finally(() =>
    clearInterval(watch),
  );
}

/** A run that never came back is played again as far as the press that did it, to have its record. */
async function playIn(lanes: Lanes, lane: Lane, order: RunOrder): Promise<Run> {
  const first = await playOrHalt(lanes, lane, order);
  if ('id' in first) return first;
  const { end, beat } = first;
  const second = beat ? await playOrHalt(lanes, lane, { ...order, halt: first }) : first;
  const run = 'id' in second ? second : new Journal(order).finish(end);
  const { passage } = end;
  if (passage !== (run.visits.at(-1)?.passage ?? 'StoryInit')) {
    run.visits.push({ passage });
    run.told?.push({ type: 'passage', passage });
  }
  const message =
    'cause' in end && end.cause === 'memory'
      ? "The story's own code filled the memory. Look for a loop that never ends. If it is only large, raise the memory limit."
      : `The story's own code ran for ${counted(lanes.timeLimit, 'second')} without a break. Look for a loop that never ends. If it is only slow, raise the time limit.`;
  run.errors.push({ passage, message, visit: run.visits.length - 1 });
  run.told?.push({ type: 'error', text: message });
  return { ...run, end };
}

/** `take` gets the runs in the order of their numbers, so nothing that it makes depends on how many lanes there are. */
export async function playAll(
  lanes: Lanes,
  count: number,
  orderOf: (number: number) => RunOrder,
  take: (run: Run, number: number) => void,
): Promise<void> {
  const early = new Map<number, Run>();
  let [begun, taken, isOver] = [0, 0, false];
  async function work(lane: Lane): Promise<void> {
    while (begun < count && !isOver) {
      if (begun - taken >= MOST_AHEAD) {
        await new Promise((resolve) => setTimeout(resolve, CHECK_MS));
        continue;
      }
      const number = begun++;
      early.set(number, await playIn(lanes, lane, orderOf(number)));
      for (let run; !isOver && (run = early.get(taken)); early.delete(taken++)) take(run, taken);
    }
  }
  await Promise.all(lanes.all.map(work)).finally(() => (isOver = true));
}
