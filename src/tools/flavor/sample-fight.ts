import type { Circumstances } from '../../flavor/circumstances';
import type { Moment } from '../../kernel/beat';
import type { StoryValue } from '../../kernel/fight';
import type { FightSetup } from '../../kernel/fighter';
import { startMatch, watch } from '../../kernel/match';
import type { Ruleset } from '../../kernel/ruleset';
import { uniform } from '../../kernel/tactics';
import type { Say } from '../../kernel/words';
import { tablesOf } from '../../play/definitions';
import { readStory } from '../../play/story-values';
import { attempt, uniqueBy } from '../attempt';
import type { StoryFight } from '../check/check-calls';
import type { RunningStory } from '../story/running-story';
import { circumstancesOf } from './coverage';

/** What happened in one fight. */
export interface SampledFight {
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
export function playFor(ruleset: Ruleset, setup: FightSetup, seed: number, { say, read }: Lent): SampledFight {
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

/** Fights that differ only in where they lead count as one. */
export function distinctFights(fights: readonly StoryFight[], { app }: RunningStory): StoryFight[] {
  const { options } = tablesOf(app).fight;
  const shapesPlay = (keyword: string, value: unknown): unknown =>
    options[keyword]?.type === 'passage' ? undefined : value;
  return uniqueBy(fights, ({ setup }) => JSON.stringify(setup, shapesPlay));
}

/** With the story's values where those will do, and otherwise with plain figures, as the story may yet set them. */
export function sampleFight({ setup, story: { app } }: StoryFight, seed: number): SampledFight {
  const ruleset = app.catalog[String(setup.options.rules)];
  const lent = { say: app.say, read: (expression: string) => readStory(app, expression) };
  return attempt(() => playFor(ruleset, setup, seed, lent)) ?? playFor(ruleset, setup, seed, { say: app.say });
}
