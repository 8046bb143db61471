import type { Key } from '../../kernel/explorable';

/** A list of numbers that grows, at four or eight bytes each. `cells` is replaced as it does. */
export class GrowableArray<Cells extends Int32Array | Float64Array> {
  cells: Cells;
  length = 0;

  constructor(private readonly Cells: new (size: number) => Cells) {
    this.cells = new Cells(1024);
  }

  /** Returns its place. */
  push(figure: number): number {
    if (this.length === this.cells.length) this.widen();
    this.cells[this.length] = figure;
    return this.length++;
  }

  private widen(): void {
    const wider = new this.Cells(Math.ceil(this.length * 1.5));
    wider.set(this.cells);
    this.cells = wider;
  }
}

/** A hash table that gives ids to rows of whole numbers. They are packed end to end, in a tenth of the room of a Map. */
export class RowTable implements Key {
  size = 0;
  cells = new Int32Array(1 << 10);
  /** By id, its row runs from this up to the next one's. */
  readonly begins = new GrowableArray(Int32Array);
  /** How far the row that is being added has got. */
  private end = 0;
  private hash = 0;
  /** Pairs of an id plus 1 and its hash, so that a miss reads no row. */
  private slots = new Int32Array(1 << 10);

  constructor() {
    this.begins.push(0);
  }

  add(figure: number): void {
    if (this.end === this.cells.length) this.widen();
    this.cells[this.end++] = figure;
    this.hash = (Math.imul(this.hash ^ figure, 0x01000193) + 1) | 0;
  }

  /** Returns the id of the row that has just been added. One that is new gets the next id. */
  endRow(): number {
    const { slots } = this;
    const mixed = Math.imul(this.hash ^ (this.hash >>> 15), 0x2c1b3c6d);
    const hash = mixed ^ (mixed >>> 16);
    const mask = slots.length - 2;
    this.hash = 0;
    let slot = hash & mask;
    for (; slots[slot]; slot = (slot + 2) & mask) {
      if (slots[slot + 1] !== hash || !this.matches(slots[slot] - 1)) continue;
      this.end = this.begins.cells[this.size];
      return slots[slot] - 1;
    }
    slots[slot] = ++this.size;
    slots[slot + 1] = hash;
    this.begins.push(this.end);
    if (this.size * 3 > slots.length) this.rehash();
    return this.size - 1;
  }

  private matches(id: number): boolean {
    const { cells, end } = this;
    const begins = this.begins.cells;
    let ours = begins[this.size];
    let theirs = begins[id];
    if (begins[id + 1] - theirs !== end - ours) return false;
    while (ours < end) if (cells[ours++] !== cells[theirs++]) return false;
    return true;
  }

  private widen(): void {
    const wider = new Int32Array(this.end * 2);
    wider.set(this.cells);
    this.cells = wider;
  }

  private rehash(): void {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(old.length * 2));
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (!old[from]) continue;
      let slot = old[from + 1] & mask;
      while (slots[slot]) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
  }
}
