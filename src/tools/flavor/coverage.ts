import type { Circumstances } from '../../flavor/circumstances';
import type { Library } from '../../flavor/library';
import type { Moment } from '../../kernel/beat';
import type { StoryValue } from '../../kernel/fight';
import type { FightSetup } from '../../kernel/fighter';
import { startMatch, watch } from '../../kernel/match';
import type { Ruleset } from '../../kernel/ruleset';
import { uniform } from '../../kernel/tactics';
import type { Say } from '../../kernel/words';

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

/** What happened in one fight. */
export interface Played {
  moments: Moment[];
  circumstances: Circumstances;
}

/** Enough to show what happens, even in a fight that never ends. */
const MOST_TURNS = 200;

/** What a fight is lent by its story. Without `read`, the rules take plain figures for the story's values. */
export interface Lent {
  say: Say;
  read?(expression: string): StoryValue;
}

/** One fight, played at random. Every maneuver that a brawl asks the story about is to hand. */
export function playFor(ruleset: Ruleset, setup: FightSetup, seed: number, { say, read }: Lent): Played {
  // Rules that name each seat's tactics themselves would otherwise think for long.
  const careless = { ...ruleset, tactics: { ...ruleset.tactics, shrewd: ruleset.tactics?.random ?? uniform } };
  const game = { ruleset: careless, tactics: setup.fighters.map(() => uniform) };
  const { match, exchanges } = startMatch(game, setup, { humans: 0, seed, ask: () => 1, read });
  const rest = watch(game, match, MOST_TURNS);
  const people = ruleset.cast?.(match.config, rest.match.state, say) ?? setup.fighters;
  const telling = { say, names: people.map(({ name }) => name) };
  const moments = [...exchanges, ...rest.exchanges].flatMap(({ events }) =>
    events.flatMap((event) => ruleset.describe(match.config, event, telling).moments),
  );
  if (!moments.some(({ name }) => name === 'opening')) moments.unshift({ name: 'opening', actor: 0, target: 1 });
  return { moments, circumstances: { ...circumstancesOf(setup), people } };
}

/** Adds each moment to its row, as `weight` of a time. */
export function countMoments(
  rows: Map<string, CoverageRow>,
  { moments, circumstances }: Played,
  library: Library,
  weight: number,
): void {
  const { rules, people, scene } = circumstances;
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
      library(moment, circumstances).reduce((sum, tier) => sum + tier.length, 0),
    );
    rows.set(rules + tags, row);
  }
}

const need = ({ times, variants }: CoverageRow): number => times / (variants + 0.5);

/** What readers meet most often with the least prose comes first. */
export const neediestFirst = (rows: Map<string, CoverageRow>): CoverageRow[] =>
  [...rows.values()].sort((a, b) => need(b) - need(a));

/** A fight before it starts, with nothing muted. */
export const circumstancesOf = ({ fighters, options }: FightSetup): Circumstances => ({
  rules: String(options.rules),
  people: fighters,
  scene: options.scene?.toString(),
  muted: [],
  turn: 0,
});
