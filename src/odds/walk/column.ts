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
