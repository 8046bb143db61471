import type { Key, Seats } from '../../kernel/explorable';
import type { FightState } from '../../kernel/fight';
import type { SequenceFight } from './fight-sequence';
import { RowTable } from './row-table';

/** Gives states their ids. A state is a situation, which is all of it but the amounts of Health, and those amounts. */
export class StateTable {
  private readonly situations = new RowTable();
  /** Each row is the id of a situation, and then Health by seat. */
  private readonly states = new RowTable();

  get size(): number {
    return this.states.size;
  }

  /** A state that is new gets the next id, and so does a situation. */
  idOf({ variant, explorable, config }: SequenceFight, state: FightState): number {
    const { situations, states } = this;
    situations.add(variant);
    explorable.writeKey(config, state, situations);
    states.add(situations.endRow());
    explorable.writeHealth(config, state, states);
    return states.endRow();
  }

  /** Gives an id to a state that is no part of a fight. */
  reserve(): number {
    return this.states.endRow();
  }

  situationOf(id: number): number {
    return this.states.cells[this.states.begins.cells[id]];
  }

  healthOf(id: number): Int32Array {
    const begins = this.states.begins.cells;
    return this.states.cells.subarray(begins[id] + 1, begins[id + 1]);
  }

  /** Whether anyone outside these seats has Health. */
  hasOthers(id: number, seats: Seats): boolean {
    const { cells, begins } = this.states;
    for (let cell = begins.cells[id] + 1, seat = 0; cell < begins.cells[id + 1]; cell++, seat++)
      if (cells[cell] && !(seats & (1 << seat))) return true;
    return false;
  }

  writeHealthOf(id: number, seats: Seats, key: Key): void {
    const { cells, begins } = this.states;
    for (let cell = begins.cells[id] + 1, seat = 0; cell < begins.cells[id + 1]; cell++, seat++)
      if (seats & (1 << seat)) key.add(cells[cell]);
  }

  /** The id of a state like `result`, in which those outside these seats have the Health that they have in `from`. */
  withOthersFrom(result: number, seats: Seats, from: number): number {
    const { states } = this;
    const { cells } = states;
    const begins = states.begins.cells;
    const begin = begins[result] + 1;
    const count = begins[result + 1] - begin;
    const theirs = begins[from] + 1;
    const seated = begins[from + 1] - theirs;
    states.add(cells[begin - 1]);
    for (let seat = 0; seat < count; seat++) {
      const health = cells[begin + seat];
      // Health that has just ceased to matter is 0, and one who has just entered has none in `from`.
      states.add(health && seat < seated && !(seats & (1 << seat)) ? cells[theirs + seat] || health : health);
    }
    return states.endRow();
  }
}
