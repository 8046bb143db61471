import type { Moment } from '../core/beat';
import type { FightSetup } from '../core/fighter';
import { startMatch, watch } from '../core/match';
import type { Ruleset } from '../core/ruleset';
import { uniform } from '../core/tactics';
import type { Library } from './library';
import { stageOf } from './stage';

/** One kind of thing that happens, and how well it is written. */
export interface CoverageRow {
  rules: string;
  /** The tags of a passage that would cover it, the moment first. */
  tags: string;
  /** How often a reader meets it. */
  times: number;
  /** The fewest variants that ever fitted. */
  variants: number;
}

/** Enough to show what happens, even in a fight that never ends. */
const MOST_TURNS = 200;

/** The moments of one fight, played at random. Every maneuver that depends on the story is to hand. */
export function momentsOf(ruleset: Ruleset, setup: FightSetup, seed: number): Moment[] {
  const game = { ruleset, tactics: setup.fighters.map(() => uniform) };
  const { match, exchanges } = startMatch(game, setup, { humans: 0, seed, ask: () => 1 });
  const telling = { say: String, names: setup.fighters.map(({ name }) => name) };
  const moments = [...exchanges, ...watch(game, match, MOST_TURNS).exchanges].flatMap(({ events }) =>
    events.flatMap((event) => ruleset.describe(match.config, event, telling).moments),
  );
  return moments.some(({ name }) => name === 'opening')
    ? moments
    : [{ name: 'opening', actor: 0, target: 1 }, ...moments];
}

/** Adds each moment to its row, as `weight` of a time. */
export function countMoments(
  rows: Map<string, CoverageRow>,
  moments: readonly Moment[],
  setup: FightSetup,
  library: Library,
  weight: number,
): void {
  const stage = stageOf(setup);
  const { rules, people, scene } = stage;
  for (const moment of moments) {
    const { name, tags: kinds = {}, actor = -1 } = moment;
    // Two kinds are as fine as a writer would cut it, and the moment `power` is about its power.
    const details = kinds[name] ?? Object.values(kinds).slice(0, 2).flat();
    const tags = [name, ...details, people[actor] && `by-${people[actor].id}`, scene && `in-${scene}`]
      .filter(Boolean)
      .join(' ');
    const row = rows.get(rules + tags) ?? { rules, tags, times: 0, variants: Infinity };
    row.times += weight;
    row.variants = Math.min(
      row.variants,
      library(moment, stage).reduce((sum, tier) => sum + tier.length, 0),
    );
    rows.set(rules + tags, row);
  }
}

const need = ({ times, variants }: CoverageRow): number => times / (variants + 0.5);

/** What readers meet most often with the least prose comes first. */
export const neediestFirst = (rows: Map<string, CoverageRow>): CoverageRow[] =>
  [...rows.values()].sort((a, b) => need(b) - need(a));
