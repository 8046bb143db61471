import type { Stage } from '../../flavor/stage';
import { finish } from '../../odds/slices';
import { mistakeAt, withoutTitle, type Finding } from './finding';
import type { RunningStory } from './running-story';

const TRIAL_STAGE: Stage = {
  rules: 'brawl',
  people: [
    { id: 'someone', name: 'Someone', pronouns: 'she' },
    { id: 'you', name: 'You', pronouns: 'you' },
  ],
  muted: [],
  turn: 1,
};

/** The mistakes that the test-mode panel lists, each at its line. */
export function checkFlavor({ tools, passages, source, sugarcube }: RunningStory): Finding[] {
  // Of two passages with one name, the story runs the first.
  const byName = new Map(passages.map((passage) => [passage.name, passage] as const).reverse());
  const mistakes = finish(tools.lintFlavor(TRIAL_STAGE, source));
  return Array.from(mistakes).flatMap(({ passage: name, message, offset }) => {
    const passage = byName.get(name);
    if (!passage) return [];
    // Twine publishes a passage with its leading blank lines, which our copy lacks.
    const skipped = Math.max(0, sugarcube.Story.get(name).text.search(/\S/));
    return mistakeAt({ passage, offset: offset === undefined ? offset : offset - skipped }, withoutTitle(message));
  });
}
