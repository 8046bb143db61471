import type { Library } from '../../flavor/library';
import type { Variant } from '../../flavor/variants';
import type { Moment } from '../../kernel/beat';
import { messageOf } from '../../kernel/mistake';
import { sayKeys } from '../../kernel/words';
import type { Work } from '../../odds/slices';
import { libraryFor } from '../../play/flavor/story-flavor';
import type { CheckedCalls } from '../check/check-calls';
import { mistakeAt, type Finding } from '../finding';
import { countReads, rounded, type Reads } from './reads';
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

/** What a moment carries, as seen in play. */
export interface MomentFacts {
  kinds: Set<string>;
  values: Set<string>;
  hasFlavor?: boolean;
}

export interface Coverage {
  /** What readers meet most often with the least prose comes first. */
  rows: CoverageRow[];
  /** By rules, the moments that never had a variant. */
  bare: Record<string, string[]>;
  /** By rules, a space and the moment. */
  facts: Map<string, MomentFacts>;
  reads: Reads;
  findings: Finding[];
}

/** Plays of each fight. A story with many fights shares out the total. */
const PLAYS = { most: 100, least: 2, total: 1000 };

/** Nobody gives up in a fight played at random, but a reader may. */
const SURRENDER: Moment = { name: 'surrender', actor: 0, target: 1 };

const need = ({ times, variants }: CoverageRow): number => times / (variants + 0.5);

/** Plays each of the story's fights from fixed seeds, by the real rules. */
export function* measureCoverage(checked: CheckedCalls): Work<Coverage> {
  const fights = distinctFights(checked);
  const plays = Math.max(PLAYS.least, Math.min(PLAYS.most, Math.floor(PLAYS.total / fights.length)));
  const rows = new Map<string, CoverageRow>();
  const libraries = new Map<string, Library>();
  const facts: Coverage['facts'] = new Map();
  const reads: Reads = new Map();
  const findings: Finding[] = [];

  /** Adds a moment to its row, as `weight` of a time, and gives the variants that fit it. */
  function countMoment(moment: Moment, { circumstances }: SampledFight, library: Library, weight: number): Variant[][] {
    const { rules, people, scene, encounter } = circumstances;
    const { name, tags: kinds = {}, values = {}, actor = -1 } = moment;
    const tiers = library(moment, circumstances);
    const variants = tiers.reduce((sum, tier) => sum + tier.length, 0);

    const known = facts.get(`${rules} ${name}`) ?? { kinds: new Set(), values: new Set() };
    facts.set(`${rules} ${name}`, known);
    for (const kind of Object.keys(kinds)) known.kinds.add(kind);
    if (encounter) known.kinds.add('encounter');
    for (const value of Object.keys(values)) known.values.add(value);
    known.hasFlavor ||= variants > 0;

    // Writers seldom tag by more than two kinds, and the moment `power` is about its power.
    const details = kinds[name] ?? Object.values(kinds).slice(0, 2).flat();
    // "gains poison by-you" would read as if you had poisoned someone.
    const whose = moment.target === actor ? 'on' : 'by';
    const tags = [name, ...details, people[actor] && `${whose}-${people[actor].id}`, scene && `in-${scene}`]
      .filter(Boolean)
      .join(' ');
    const row = rows.get(rules + tags) ?? { rules, tags, times: 0, variants };
    rows.set(rules + tags, row);
    row.times += weight;
    row.variants = Math.min(row.variants, variants);
    return tiers;
  }

  for (const [index, fight] of fights.entries()) {
    const { setup, written } = fight;
    const rules = String(setup.options.rules);
    const library = libraries.get(rules) ?? libraryFor(checked.declared.app, rules);
    libraries.set(rules, library);
    try {
      for (let play = 0; play < plays; play++) {
        const seed = index * plays + play;
        // Nobody reads these fights, so their words are left as keys.
        const played = sampleFight(fight, seed, sayKeys);
        const fitting = played.moments.map((moment) => countMoment(moment, played, library, 1 / plays));
        countReads(reads, fitting, 1 / plays, seed);
        if (!play && setup.options['give-up'] && setup.options.humans) countMoment(SURRENDER, played, library, 0);
        yield 0;
      }
    } catch (error) {
      findings.push(mistakeAt(written, `<<${written.typed}>>: This fight failed in play: ${messageOf(error)}`));
    }
  }

  const bare: Coverage['bare'] = {};
  for (const [key, { hasFlavor }] of facts) {
    const [rules, moment] = key.split(' ');
    if (!hasFlavor) (bare[rules] ??= []).push(moment);
  }
  const neediestFirst = [...rows.values()].sort((a, b) => need(b) - need(a));
  return { rows: neediestFirst.map((row) => ({ ...row, times: rounded(row.times) })), bare, facts, reads, findings };
}
