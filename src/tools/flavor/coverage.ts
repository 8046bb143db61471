import type { Circumstances } from '../../flavor/circumstances';
import type { Library } from '../../flavor/library';
import type { Moment } from '../../kernel/beat';
import type { FightSetup } from '../../kernel/fighter';
import { messageOf } from '../../kernel/mistake';
import type { Work } from '../../odds/slices';
import { libraryFor } from '../../play/flavor/story-flavor';
import type { StoryFight } from '../check/check-calls';
import { mistakeAt, type Finding } from '../finding';
import type { RunningStory } from '../story/running-story';
import { countReads, type Reads } from './reads';
import { distinctFights, sampleFight, type SampledFight } from './sample-fight';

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

/** Adds each moment to its row, as `weight` of a time. */
export function countMoments(
  rows: Map<string, CoverageRow>,
  { moments, circumstances }: SampledFight,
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

/** What each moment carries, as seen in play. */
export interface MomentFacts {
  kinds: Set<string>;
  values: Set<string>;
}

export interface Coverage {
  rows: CoverageRow[];
  /** By rules, the moments that never had a variant. */
  bare: Record<string, string[]>;
  /** By rules, a space and the moment. */
  facts: Map<string, MomentFacts>;
  reads: Reads;
  findings: Finding[];
}

/** Plays of each fight. A story with many fights shares out the total, and its table still rests on plenty. */
const PLAYS = { most: 100, least: 2, total: 1000 };

/** Nobody gives up in a fight played at random, but a reader may. */
const SURRENDER: Moment = { name: 'surrender', actor: 0, target: 1 };

function noteFacts(facts: Coverage['facts'], rules: string, { name, tags = {}, values = {} }: Moment): void {
  const known = facts.get(`${rules} ${name}`) ?? { kinds: new Set(), values: new Set() };
  for (const kind of Object.keys(tags)) known.kinds.add(kind);
  for (const value of Object.keys(values)) known.values.add(value);
  facts.set(`${rules} ${name}`, known);
}

/** Plays each of the story's fights from fixed seeds, by the real rules. */
export function* measureCoverage(all: readonly StoryFight[], story: RunningStory): Work<Coverage> {
  const fights = distinctFights(all, story);
  const plays = Math.max(PLAYS.least, Math.min(PLAYS.most, Math.floor(PLAYS.total / fights.length)));
  const rows = new Map<string, CoverageRow>();
  const libraries = new Map<string, Library>();
  const facts: Coverage['facts'] = new Map();
  const reads: Reads = new Map();
  const findings: Finding[] = [];
  const written = new Set<string>();

  for (const [index, fight] of fights.entries()) {
    const { options } = fight.setup;
    const rules = String(options.rules);
    const library = libraries.get(rules) ?? libraryFor(story.app, rules);
    libraries.set(rules, library);
    const watched: Library = (moment, circumstances) => {
      const tiers = library(moment, circumstances);
      noteFacts(facts, rules, moment);
      if (tiers.some((tier) => tier.length)) written.add(`${rules} ${moment.name}`);
      return tiers;
    };
    try {
      for (let play = 0; play < plays; play++) {
        const seed = index * plays + play;
        const played = sampleFight(fight, seed);
        countMoments(rows, played, watched, 1 / plays);
        countReads(reads, played, library, 1 / plays, seed);
        if (!play && options['give-up'] && options.humans) {
          countMoments(rows, { ...played, moments: [SURRENDER] }, watched, 0);
        }
        yield 0;
      }
    } catch (error) {
      findings.push(
        mistakeAt(fight.written, `<<${fight.written.typed}>>: This fight failed in play: ${messageOf(error)}`),
      );
    }
  }

  const bare: Coverage['bare'] = {};
  for (const key of facts.keys()) {
    const [rules, moment] = key.split(' ');
    if (!written.has(key)) (bare[rules] ??= []).push(moment);
  }
  const rounded = neediestFirst(rows).map((row) => ({ ...row, times: Number(row.times.toFixed(3)) }));
  return { rows: rounded, bare, facts, reads, findings };
}
