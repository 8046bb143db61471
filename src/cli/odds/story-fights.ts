import { checkCalls, type StoryFight } from '../../tools/check-calls';
import { sorted, type Finding } from '../../tools/finding';
import type { RunningStory } from '../../tools/running-story';
import type { Work } from '../../odds/slices';
import type { Runner } from './progress';

interface StoryFights {
  fights: StoryFight[];
  mistakes: Finding[];
}

function* reading(story: RunningStory): Work<StoryFights> {
  const work = checkCalls(story);
  let step = work.next();
  for (; !step.done; step = work.next()) yield 0;
  const { fights, findings } = step.value;
  return { fights, mistakes: sorted(findings.filter(({ severity }) => severity === 'mistake')) };
}

/** Every fight that the story stages, and the mistakes that may have kept others from being found. */
export const storyFights = (story: RunningStory, run: Runner): StoryFights => run('Reading the story', reading(story));
