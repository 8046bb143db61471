import { setTimeout as sleep } from 'node:timers/promises';
import type { Work } from '../../odds/slices';
import { catchMistake } from '../../tools/attempt';
import { readFights } from '../../tools/check/check-calls';
import { withArrivals, type ReadFights } from '../../tools/odds/arrived-fights';
import { findArrivals } from '../../tools/odds/find-arrivals';
import type { StoryPlay } from '../../tools/odds/in-the-story';
import { searchesFor } from '../../tools/odds/sought-fights';
import type { Lanes } from '../../tools/playtest/lanes';
import type { RunningStory } from '../../tools/story/running-story';
import { pageToPlay } from '../playtest/open-for-runs';
import { withLanes } from '../playtest/thread-lanes';
import { stillWorking } from '../run-limited';
import { readStory } from '../story/read-story';
import { progressBar, withProgress, type ProgressBar } from '../terminal';
import type { OddsFlags } from './flags';
import { variableChanges } from './typed-matchup';

const PULSE_MS = 250;
const POLL_MS = 25;
/** The rest is for this thread's own copy of the story. */
const MEMORY_FOR_RUNS = 0.75;

/** Lends `use` lanes in which to play the story. They keep their own watch on its time. */
async function withRuns<Result>(
  flags: OddsFlags,
  use: (lanes: Lanes, bar: ProgressBar) => Promise<Result>,
): Promise<Result> {
  const pulse = setInterval(stillWorking, PULSE_MS);
  const bar = progressBar();
  try {
    const page = await pageToPlay(await readStory(flags.story ?? 'story', { media: false }), flags, flags.from);
    const limits = { ...flags, memoryLimit: flags.memoryLimit * MEMORY_FOR_RUNS };
    return await withLanes(page, limits, (lanes) => use(lanes, bar));
  } finally {
    clearInterval(pulse);
    bar.wipe();
  }
}

/** Steps work that waits for the lanes. It gives the reason if the fight cannot be played through in the story. */
export const inTheStory = <Result>(
  flags: OddsFlags,
  label: string,
  work: (play: StoryPlay) => Work<Result>,
): Promise<Result | string> =>
  withRuns(flags, async (lanes, bar) => {
    const steps = catchMistake(() => work({ ...flags, lanes, passage: flags.passage?.[0] ?? '' }));
    for (let step = steps.next(); ; step = steps.next()) {
      if (step.done) return step.value;
      bar.draw(label, step.value);
      await sleep(POLL_MS);
    }
  });

/** The fights that the flags ask about, as readers come to them. */
export async function fightsAsMet(story: RunningStory, flags: OddsFlags): Promise<ReadFights> {
  const { all, passage: named = [], runs, from } = flags;
  if (!all && !named.length) return { fights: [], mistakes: [] };
  const only = all ? undefined : named;
  const { fights, mistakes } = readFights(story, withProgress(), only);
  const start = from ?? String(story.app.host.evaluate('Config.passages.start'));
  const options = { start, only, changes: variableChanges(story, flags) };
  const needsRuns = runs !== 0 && searchesFor(story, fights, options).length > 0;
  // The way to one fight may lead through any other.
  const everyFight = needsRuns && only ? readFights(story, withProgress()).fights : fights;
  const searches = needsRuns ? searchesFor(story, everyFight, options) : [];
  if (!searches.length) {
    if (runs || from !== undefined) console.error('No run is played, as no fight depends on how readers arrive.');
    return { fights, mistakes };
  }
  const found = await withRuns(flags, (lanes, bar) =>
    findArrivals(lanes, searches, flags, (share) => bar.draw('Finding how readers arrive', share)),
  );
  return { fights: withArrivals(story, everyFight, found, stillWorking), mistakes };
}
