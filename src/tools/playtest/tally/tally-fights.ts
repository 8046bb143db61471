/** Adds up the fights of many runs, by passage. */
import { cached } from '../../../kernel/memo';
import { Histogram } from './histogram';
import type { FightFigures } from '../report';
import type { Run } from '../run-record';

const MOST_LINEUPS = 20;

interface Counts extends Omit<FightFigures, 'foes' | 'arrival'> {
  foes: Map<string, number>;
  arrival: Map<string, { name: string } & Record<'health' | 'maxHealth' | 'level', Histogram>>;
}

const noCounts = (passage: string): Counts => ({
  ...{ passage, runs: 0, wonFirst: 0, lostFirst: 0, met: 0, won: 0, lost: 0, fled: 0, drawn: 0, rounds: 0 },
  ...{ foes: new Map(), arrival: new Map() },
});

export class FightTally {
  private readonly byPassage = new Map<string, Counts>();
  /** By passage, how soon the run in its `replay` lost there. */
  private readonly soonest = new Map<string, number>();

  add({ id, fights }: Run): void {
    const [met, tried] = [new Set<string>(), new Set<string>()];
    for (const { passage, outcome, rounds, foes, arrival, visit } of fights) {
      const counts = cached(this.byPassage, passage, noCounts);
      counts.met++;
      counts.foes.set(foes, (counts.foes.get(foes) ?? 0) + 1);
      if (!met.has(passage)) counts.runs++;
      // A run that tries fifty times must not outweigh fifty that try once.
      for (const fighter of met.has(passage) ? [] : arrival) {
        const [health, maxHealth, level] = [new Histogram(), new Histogram(), new Histogram()];
        const kept = cached(counts.arrival, fighter.id, () => ({ name: fighter.name, health, maxHealth, level }));
        for (const figure of ['health', 'maxHealth', 'level'] as const) kept[figure].add(fighter[figure]);
      }
      met.add(passage);
      if (!outcome) continue;
      if (outcome === 'won' && !tried.has(passage)) counts.wonFirst++;
      if (outcome === 'lost' && !tried.has(passage)) counts.lostFirst++;
      tried.add(passage);
      counts[outcome]++;
      counts.rounds += rounds;
      if (outcome !== 'lost' || visit >= (this.soonest.get(passage) ?? Infinity)) continue;
      this.soonest.set(passage, visit);
      counts.replay = id;
    }
  }

  figures(): FightFigures[] {
    return [...this.byPassage.values()].map(({ foes, arrival, rounds, ...counts }) => ({
      ...counts,
      rounds: rounds && Number((rounds / (counts.won + counts.lost + counts.fled + counts.drawn)).toFixed(2)),
      foes: [...foes]
        .sort(([, a], [, b]) => b - a)
        .slice(0, MOST_LINEUPS)
        .map(([lineup, met]) => ({ foes: lineup, met })),
      arrival: Object.fromEntries(
        [...arrival].map(([id, { name, health, maxHealth, level }]) => [
          id,
          { name, health: health.at(0.5), maxHealth: maxHealth.at(0.5), level: level.at(0.5) },
        ]),
      ),
    }));
  }
}
