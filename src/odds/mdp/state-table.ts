import type { Key } from '../../kernel/explorable';

const EMPTY = -1;

/** Numbers states as they are met. It keeps their keys packed end to end, which takes a tenth of the room of a Map. */
export class StateTable implements Key {
  size = 0;
  private bytes = new Uint8Array(1 << 12);
  /** Where the key in hand begins, and how far it has got. */
  private begin = 0;
  private end = 0;
  private hash = 0;
  private readonly begins = new Column(Int32Array);
  private readonly hashes = new Column(Int32Array);
  private slots = new Int32Array(1 << 10).fill(EMPTY);

  constructor() {
    this.begins.add(0);
  }

  /** Seven bits to a byte, so that most figures take one. */
  add(figure: number): void {
    if (this.end + 5 > this.bytes.length) this.widen();
    let rest = (figure + 3) >>> 0;
    this.hash = Math.imul(this.hash ^ rest, 0x01000193) + 1;
    for (; rest > 127; rest >>>= 7) this.bytes[this.end++] = rest | 128;
    this.bytes[this.end++] = rest;
  }

  /** The number of the state whose key has just been added. A new one gets the next. */
  find(): number {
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
    this.hashes.add(hash);
    this.begins.add((this.begin = this.end));
    if (this.size * 2 > slots.length) this.spreadOut();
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

  private widen(): void {
    const wider = new Uint8Array(this.bytes.length * 2);
    wider.set(this.bytes);
    this.bytes = wider;
  }

  private spreadOut(): void {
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

/** A list of numbers that grows, at four or eight bytes each. `cells` is replaced as it does. */
export class Column<Cells extends Int32Array | Float64Array> {
  cells: Cells;
  length = 0;

  constructor(private readonly Cells: new (size: number) => Cells) {
    this.cells = new Cells(1024);
  }

  /** Returns its place. */
  add(figure: number): number {
    if (this.length === this.cells.length) {
      const wider = new this.Cells(Math.ceil(this.length * 1.5));
      wider.set(this.cells);
      this.cells = wider;
    }
    this.cells[this.length] = figure;
    return this.length++;
  }
}
