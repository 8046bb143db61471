import type { Spread } from '../report';

/** Counts values to three figures, so that its size does not grow with the number of runs. */
export class Histogram {
  private readonly counts = new Map<number, number>();
  private size = 0;

  add(value: number | undefined): void {
    if (value === undefined) return;
    const kept = Math.abs(value) < 1 ? Math.round(value * 100) / 100 : Number(value.toPrecision(value < 1e4 ? 4 : 3));
    this.counts.set(kept, (this.counts.get(kept) ?? 0) + 1);
    this.size++;
  }

  /** The least value with at least this share at or under it. */
  at(share: number): number {
    let left = share * this.size;
    return [...this.counts].sort(([a], [b]) => a - b).find(([, count]) => (left -= count) <= 0)?.[0] ?? 0;
  }

  spread(): Spread | undefined {
    return this.size ? { low: this.at(0.1), median: this.at(0.5), high: this.at(0.9) } : undefined;
  }
}
