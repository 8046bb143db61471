import type { Seats } from '../../kernel/explorable';
import { RowTable } from './row-table';
import type { StateTable } from './state-table';

/** It starts afresh once its answers hold this many entries, so that it cannot fill the memory. */
const MOST_ENTRIES = 1_000_000;

/** Something that is asked in each state of one situation. */
export interface Question {
  /** Those whose Health any answer so far has rested on. */
  read: Seats;
  /** It is 0 until there is an answer, and changes with `read`. */
  id: number;
}

/** Keeps an answer for every state that has the same situation, and the same Health in the seats that were read. */
export class HealthMemo<Answer> {
  private rows = new RowTable();
  private answers: (Answer | undefined)[] = [];
  private entries = 0;
  private questions = 0;

  constructor(private readonly states: StateTable) {}

  /** It is -1 where everyone's Health is read, as no other state could use the answer. */
  private placeOf({ id, read }: Question, state: number): number {
    if (!id || !this.states.hasOthers(state, read)) return -1;
    this.rows.add(id);
    this.states.writeHealthOf(state, read, this.rows);
    const place = this.rows.endRow();
    if (place === this.answers.length) this.answers.push(undefined);
    return place;
  }

  recall(question: Question, state: number): Answer | undefined {
    const place = this.placeOf(question, state);
    return place < 0 ? undefined : this.answers[place];
  }

  keep(question: Question, state: number, read: Seats, answer: Answer, entries: number): Answer {
    if (!question.id || read & ~question.read) question.id = ++this.questions;
    question.read |= read;
    if (this.entries > MOST_ENTRIES) [this.rows, this.answers, this.entries] = [new RowTable(), [], 0];
    const place = this.placeOf(question, state);
    if (place < 0) return answer;
    // The answer itself takes about as much room as ten entries.
    this.entries += entries + 10;
    return (this.answers[place] = answer);
  }
}
