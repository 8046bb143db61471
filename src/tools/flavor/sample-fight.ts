import type { Circumstances } from '../../flavor/circumstances';
import type { Moment } from '../../kernel/beat';
import type { StoryValue } from '../../kernel/fight';
import { startMatch, watch } from '../../kernel/match';
import { oncePerFight } from '../../kernel/memo';
import { uniform } from '../../kernel/tactics';
import type { Say } from '../../kernel/words';
import { tablesOf } from '../../play/definitions';
import { readStory } from '../../play/story-values';
import { attempt } from '../attempt';
import type { CheckedCalls, StoryFight } from '../check/check-calls';
import { uniqueBy } from '../finding';

/** What happened in one fight. */
export interface SampledFight {
  moments: Moment[];
  circumstances: Circumstances;
}

/** Enough to show what happens, even in a fight that never ends. */
const MOST_TURNS = 200;

/** A config never changes, so all the plays of a fight share one. */
export const configOf = oncePerFight(({ setup, story }: StoryFight): unknown =>
  story.app.catalog[String(setup.options.rules)].configure(setup),
);

/** Without `read`, the rules take placeholders for the story's values. Every conditional maneuver is available. */
function playAtRandom(
  fight: StoryFight,
  seed: number,
  wording: Say,
  read?: (expression: string) => StoryValue,
): SampledFight {
  const {
    call: { encounter },
    setup,
    story,
  } = fight;
  const { catalog, say } = story.app;
  const rules = String(setup.options.rules);
  const ruleset = catalog[rules];
  // Rules that name each seat's tactics themselves would otherwise think for long.
  const careless = { ...ruleset, tactics: { ...ruleset.tactics, shrewd: ruleset.tactics?.random ?? uniform } };
  const game = {
    ruleset: { ...careless, configure: () => configOf(fight) },
    tactics: setup.fighters.map(() => uniform),
  };
  const { match, exchanges } = startMatch(game, setup, { humans: 0, seed, ask: () => 1, read });
  const rest = watch(game, match, MOST_TURNS);
  const people = ruleset.cast?.(match.config, rest.match.state, say) ?? setup.fighters;
  const telling = { say: wording, names: people.map(({ name }) => name) };
  const moments = [...exchanges, ...rest.exchanges].flatMap(({ events }) =>
    events.flatMap((event) => ruleset.describe(match.config, event, telling).moments),
  );
  if (!moments.some(({ name }) => name === 'opening')) moments.unshift({ name: 'opening', actor: 0, target: 1 });
  return {
    moments,
    circumstances: { rules, people, encounter, scene: setup.options.scene?.toString(), muted: [], turn: 0 },
  };
}

/** Fights that differ only in where they lead count as one. */
export const distinctFights = oncePerFight(({ fights, declared }: CheckedCalls): StoryFight[] => {
  const { options } = tablesOf(declared.app).fight;
  const withoutPassages = (keyword: string, value: unknown): unknown =>
    options[keyword]?.type === 'passage' ? undefined : value;
  return uniqueBy(fights, (fight) => {
    const { call, setup } = fight;
    // The config has the definitions that the fight uses, where the setup has all of the story's.
    return JSON.stringify([call.encounter, setup.fighters, setup.options, configOf(fight)], withoutPassages);
  });
});

/** One fight played at random: with the story's values if those will do, as the story may yet set them. */
export function sampleFight(fight: StoryFight, seed: number, wording: Say = fight.story.app.say): SampledFight {
  const read = (expression: string): StoryValue => readStory(fight.story.app, expression);
  return attempt(() => playAtRandom(fight, seed, wording, read)) ?? playAtRandom(fight, seed, wording);
}
