import type { Holding } from '../../kernel/explorable';

/** One thing that the reader's side has. */
export interface Cost extends Omit<Holding, 'amount'> {
  /** The mean as the fight begins. */
  start: number;
  /** The mean that a win takes. It is below 0 if more is gained than lost. */
  spent: number;
  /** By amount, the chance that a win leaves that much. They total 1. */
  left: [amount: number, chance: number][];
}

/** Adds up what the reader's side starts with, and what it has left when it wins. */
export class Ledger {
  private readonly lines = new Map<string, { holding: Holding; start: number; left: Map<number, number> }>();
  private opened = 0;

  open(holdings: Holding[], weight: number): void {
    this.opened += weight;
    for (const holding of holdings) {
      const line = this.lines.get(holding.name) ?? { holding, start: 0, left: new Map<number, number>() };
      line.start += holding.amount * weight;
      this.lines.set(holding.name, line);
    }
  }

  /** Those who were summoned on the way are left out. */
  close(holdings: Holding[], weight: number): void {
    for (const { name, amount } of holdings) {
      const left = this.lines.get(name)?.left;
      left?.set(amount, (left.get(amount) ?? 0) + weight);
    }
  }

  /** None if the fight is never won. */
  costs(): Cost[] {
    return [...this.lines.values()].flatMap(({ holding: { name, kind }, start: sum, left: weights }) => {
      const total = [...weights.values()].reduce((all, weight) => all + weight, 0);
      const left = [...weights].map(([amount, weight]): [number, number] => [amount, weight / total]);
      const start = sum / this.opened;
      const spent = left.reduce((mean, [amount, chance]) => mean - amount * chance, start);
      return total && (start || spent) ? { name, kind, start, spent, left: left.sort(([a], [b]) => a - b) } : [];
    });
  }
}
