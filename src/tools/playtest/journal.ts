/** The record of a run, as it is being made. */
import { isDoubtful } from './page/doubts';
import type { GivenUp, Run, RunEnd, RunOrder, Told, Unpressed } from './run-record';
import { idOf } from './run-id';

/** Longer text is cut short, so that a record stays small. */
const LONGEST = 500;
/** A story that fails at every turn has no more to show after so many. */
const MOST_NOTES = 100;

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim().slice(0, LONGEST);

export class Journal {
  readonly run: Run;
  /** Set once something has cut the run short. */
  end?: RunEnd;
  /** From now on, an error may come only of a script that the page lacks. */
  lacksScript = false;
  hasOldSugarCube = false;
  readonly included = new Set<string>();
  readonly offered = new Set<string>();
  readonly wanted = new Set<string>();
  private readonly noted = new Set<string>();

  constructor(readonly order: RunOrder) {
    this.run = {
      id: idOf(order),
      end: { passage: this.passage, cause: 'no-start' },
      presses: 0,
      visits: [],
      included: [],
      errors: [],
      doubts: [],
      fights: [],
      defined: [],
      offered: [],
      wanted: [],
      lines: [],
      unpressed: [],
      requests: [],
      loops: [],
      told: order.tells ? [] : undefined,
    };
  }

  get passage(): string {
    return this.run?.visits.at(-1)?.passage ?? 'StoryInit';
  }

  tell(told: Told): void {
    this.run.told?.push(told);
  }

  visit(passage: string): void {
    this.run.visits.push({ passage });
    this.tell({ type: 'passage', passage });
  }

  giveUp(cause: GivenUp, detail?: string): void {
    this.end ??= { passage: this.passage, cause, detail };
  }

  private noteOnce<Note>(list: Note[], note: Note, ...key: string[]): boolean {
    const isNew = list.length < MOST_NOTES && !this.noted.has(key.join('\n'));
    if (isNew) this.noted.add(key.join('\n'));
    if (isNew) list.push(note);
    return isNew;
  }

  error(text: string, passage: string = this.passage): void {
    const message = oneLine(text.replace(/^(Uncaught )?(Error( \[\w+\])?: )+/, ''));
    const list = isDoubtful(message, this) ? this.run.doubts : this.run.errors;
    if (this.noteOnce(list, { passage, message, visit: this.run.visits.length - 1 }, 'error', passage, message))
      this.tell({ type: 'error', text: message });
  }

  request(address: string): void {
    const { passage } = this;
    this.noteOnce(this.run.requests, { passage, address: oneLine(address) }, 'request', passage, address);
  }

  unpressed(label: string, why: Unpressed['why']): void {
    this.noteOnce(this.run.unpressed, { passage: this.passage, label, why }, why, label);
  }

  finish(end: RunEnd): Run {
    const { run, included, offered, wanted } = this;
    return { ...run, end, included: [...included], offered: [...offered], wanted: [...wanted] };
  }
}
