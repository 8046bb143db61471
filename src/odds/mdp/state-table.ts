import type { Key } from '../../kernel/explorable';
import type { FightState } from '../../kernel/fight';
import type { SequenceFight } from './fight-sequence';

function widened<Cells extends Uint8Array | Int32Array | Float64Array>(cells: Cells, wider: Cells): Cells {
  wider.set(cells);
  return wider;
}

/** A list of numbers that grows, at four or eight bytes each. `cells` is replaced as it does. */
export class GrowableArray<Cells extends Int32Array | Float64Array> {
  cells: Cells;
  length = 0;

  constructor(private readonly Cells: new (size: number) => Cells) {
    this.cells = new Cells(1024);
  }

  /** Returns its place. */
  push(figure: number): number {
    if (this.length === this.cells.length)
      this.cells = widened(this.cells, new this.Cells(Math.ceil(this.length * 1.5)));
    this.cells[this.length] = figure;
    return this.length++;
  }
}

const EMPTY = -1;

/** A hash table that gives states their ids. Keys are packed end to end, in a tenth of the room of a Map. */
export class StateTable implements Key {
  size = 0;
  private bytes = new Uint8Array(1 << 12);
  /** Where the key that is being added begins, and how far it has got. */
  private begin = 0;
  private end = 0;
  private hash = 0;
  private readonly begins = new GrowableArray(Int32Array);
  private readonly hashes = new GrowableArray(Int32Array);
  private slots = new Int32Array(1 << 10).fill(EMPTY);

  constructor() {
    this.begins.push(0);
  }

  /** Seven bits to a byte, so that most figures take one. */
  add(figure: number): void {
    if (this.end + 5 > this.bytes.length) this.bytes = widened(this.bytes, new Uint8Array(this.bytes.length * 2));
    let rest = (figure + 3) >>> 0;
    this.hash = Math.imul(this.hash ^ rest, 0x01000193) + 1;
    for (; rest > 127; rest >>>= 7) this.bytes[this.end++] = rest | 128;
    this.bytes[this.end++] = rest;
  }

  /** A state that is new gets the next id. */
  idOf({ variant, explorable, config }: SequenceFight, state: FightState): number {
    this.add(variant);
    explorable.writeKey(config, state, this);
    return this.endKey();
  }

  /** Returns the id of the key that has just been added. */
  endKey(): number {
    const { slots } = this;
    const hash = Math.imul(this.hash ^ (this.hash >>> 15), 0x2c1b3c6d) >>> 4;
    const mask = slots.length - 1;
    this.hash = 0;
    let slot = hash & mask;
    for (; slots[slot] !== EMPTY; slot = (slot + 1) & mask) {
      const state = slots[slot];
      if (this.hashes.cells[state] !== hash || !this.matches(state)) continue;
      this.end = this.begin;
      return state;
    }
    slots[slot] = this.size++;
    this.hashes.push(hash);
    this.begins.push((this.begin = this.end));
    if (this.size * 2 > slots.length) this.rehash();
    return this.size - 1;
  }

  private matches(state: number): boolean {
    const { bytes, begin, end } = this;
    const theirs = this.begins.cells[state];
    if (this.begins.cells[state + 1] - theirs !== end - begin) return false;
    for (let offset = 0; offset < end - begin; offset++)
      if (bytes[theirs + offset] !== bytes[begin + offset]) return false;
    return true;
  }

  private rehash(): void {
    const slots = new Int32Array(this.slots.length * 2).fill(EMPTY);
    const mask = slots.length - 1;
    for (let state = 0; state < this.size; state++) {
      let slot = this.hashes.cells[state] & mask;
      while (slots[slot] !== EMPTY) slot = (slot + 1) & mask;
      slots[slot] = state;
    }
    this.slots = slots;
  }
}
