import type { Moment } from '../kernel/beat';
import { messageOf } from '../kernel/mistake';
import { countMoments, neediestFirst, playFor, type CoverageRow, type Played } from './flavor/coverage';
import type { Library } from '../flavor/library';
import { countReads, type Reads } from './flavor/reads';
import { libraryFor } from '../play/flavor/story-flavor';
import { tablesOf } from '../play/definitions';
import { readStory } from '../play/story-values';
import { attempt } from './attempt';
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
  reads: Reads;
  findings: Finding[];
}

/** Plays of each fight. A story with many fights shares out the total, and its table still rests on plenty. */
const PLAYS = { most: 100, least: 2, total: 1000 };

/** Nobody gives up in a fight played at random, but a reader may. */
const SURRENDER: Moment = { name: 'surrender', actor: 0, target: 1 };

/** Fights that differ only in where they lead count as one. */
export function distinct(fights: readonly StoryFight[], { app }: RunningStory): StoryFight[] {
  const { options } = tablesOf(app).fight;
  const shapesPlay = (keyword: string, value: unknown): unknown =>
    options[keyword]?.type === 'passage' ? undefined : value;
  return [...new Map(fights.map((fight) => [JSON.stringify(fight.setup, shapesPlay), fight])).values()];
}

/** With the story's values where those will do, and otherwise with plain figures, as the story may yet set them. */
export function playOnce({ setup, story: { app } }: StoryFight, seed: number): Played {
  const ruleset = app.catalog[String(setup.options.rules)];
  const lent = { say: app.say, read: (expression: string) => readStory(app, expression) };
  return attempt(() => playFor(ruleset, setup, seed, lent)) ?? playFor(ruleset, setup, seed, { say: app.say });
}

function noteFacts(facts: Coverage['facts'], rules: string, { name, tags = {}, values = {} }: Moment): void {
  const known = facts.get(`${rules} ${name}`) ?? { kinds: new Set(), values: new Set() };
  for (const kind of Object.keys(tags)) known.kinds.add(kind);
  for (const value of Object.keys(values)) known.values.add(value);
  facts.set(`${rules} ${name}`, known);
}

/** Plays each of the story's fights from fixed seeds, by the real rules. */
export function* measureCoverage(all: readonly StoryFight[], story: RunningStory): Generator<unknown, Coverage> {
  const fights = distinct(all, story);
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
        const played = playOnce(fight, seed);
        countMoments(rows, played, watched, 1 / plays);
        countReads(reads, played, library, 1 / plays, seed);
        if (!play && options['give-up'] && options.humans) {
          countMoments(rows, { ...played, moments: [SURRENDER] }, watched, 0);
        }
        yield;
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
