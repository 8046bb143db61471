import type { Moment } from '../../core/beat';
import { messageOf } from '../../core/mistake';
import { countMoments, momentsOf, neediestFirst, type CoverageRow } from '../../flavor/coverage';
import type { Library } from '../../flavor/library';
import type { StoryFight } from './check-calls';
import { mistakeAt, type Finding } from './finding';
import type { RunningStory } from './running-story';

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
  findings: Finding[];
}

/** Plays of each fight. A story with many fights shares out the total, and its table still rests on plenty. */
const PLAYS = { most: 100, least: 2, total: 1000 };

/** Nobody gives up in a fight played at random, but a reader may. */
const SURRENDER: Moment = { name: 'surrender', actor: 0, target: 1 };

function distinct(fights: readonly StoryFight[], { tables }: RunningStory): StoryFight[] {
  const shapesPlay = (keyword: string, value: unknown): unknown =>
    tables.fight.options[keyword]?.type === 'passage' ? undefined : value;
  return [...new Map(fights.map((fight) => [JSON.stringify(fight.setup, shapesPlay), fight])).values()];
}

function noteFacts(facts: Coverage['facts'], rules: string, { name, tags = {}, values = {} }: Moment): void {
  const known = facts.get(`${rules} ${name}`) ?? { kinds: new Set(), values: new Set() };
  for (const kind of Object.keys(tags)) known.kinds.add(kind);
  for (const value of Object.keys(values)) known.values.add(value);
  facts.set(`${rules} ${name}`, known);
}

/** Plays each of the story's fights from fixed seeds, by the real rules. */
export function measureCoverage(all: readonly StoryFight[], story: RunningStory): Coverage {
  const { catalog, libraryFor } = story.tools;
  const fights = distinct(all, story);
  const plays = Math.max(PLAYS.least, Math.min(PLAYS.most, Math.floor(PLAYS.total / fights.length)));
  const rows = new Map<string, CoverageRow>();
  const libraries = new Map<string, Library>();
  const facts: Coverage['facts'] = new Map();
  const findings: Finding[] = [];
  const written = new Set<string>();

  for (const [index, { setup, call }] of fights.entries()) {
    const rules = String(setup.options.rules);
    const library = libraries.get(rules) ?? libraryFor(rules);
    libraries.set(rules, library);
    const watched: Library = (moment, stage) => {
      const tiers = library(moment, stage);
      noteFacts(facts, rules, moment);
      if (tiers.some((tier) => tier.length)) written.add(`${rules} ${moment.name}`);
      return tiers;
    };
    try {
      for (let play = 0; play < plays; play++) {
        countMoments(rows, momentsOf(catalog[rules], setup, index * plays + play), setup, watched, 1 / plays);
      }
      if (setup.options['give-up'] && setup.options.humans) countMoments(rows, [SURRENDER], setup, watched, 0);
    } catch (error) {
      findings.push(mistakeAt(call, `<<${call.typed}>>: This fight failed in play: ${messageOf(error)}`));
    }
  }

  const bare: Coverage['bare'] = {};
  for (const key of facts.keys()) {
    const [rules, moment] = key.split(' ');
    if (!written.has(key)) (bare[rules] ??= []).push(moment);
  }
  const rounded = neediestFirst(rows).map((row) => ({ ...row, times: Number(row.times.toFixed(3)) }));
  return { rows: rounded, bare, facts, findings };
}
