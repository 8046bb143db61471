/** Keeps the states that a move passes through, for the page to show one after another. None of it is saved. */
import type { Beat } from '../../kernel/beat';
import type { FightEvent, FightState } from '../../kernel/fight';
import { copy } from '../../kernel/json';

export interface DraftEntry {
  turn: number;
  beats: Beat[];
  /** The event that each beat describes. */
  events?: FightEvent[];
}

export const saysSomething = ({ moments, summary }: Beat): boolean => moments.length > 0 || !!summary?.length;

export interface RecordedEntry extends DraftEntry {
  number: number;
  /** As the last thing that it tells left it. */
  state?: FightState;
}

export interface MoveRecorder {
  witness(event: FightEvent, state: FightState): void;
  noteEntry(draft: DraftEntry, number: number): void;
  /** The entries that have been logged since it was last asked. */
  take(): RecordedEntry[];
}

export function createMoveRecorder(): MoveRecorder {
  const stateAfter = new WeakMap<FightEvent, FightState>();
  const entries: RecordedEntry[] = [];
  return {
    witness(event, state) {
      if (!stateAfter.has(event)) stateAfter.set(event, copy(state));
    },
    noteEntry(draft, number) {
      const last = draft.beats.map(saysSomething).lastIndexOf(true);
      const witnessed = draft.events?.slice(last).find((event) => stateAfter.has(event));
      if (last >= 0) entries.push({ ...draft, number, state: witnessed && stateAfter.get(witnessed) });
    },
    take: () => entries.splice(0),
  };
}
