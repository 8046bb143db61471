import { nextFraction, seedStream } from '../../kernel/dice';
import { sorted, type Finding } from '../../tools/finding';
import { inspectStarted } from '../../tools/inspect-started';
import type { Report } from '../../tools/inspect-story';
import { stillWorking } from '../limited/still-working';
import { openStory } from '../story/open-story';
import type { Sources } from '../story/read-story';
import type { PageFlags } from '../story/story-flags';

export async function checkStory(sources: Sources, flags: PageFlags = {}): Promise<Report> {
  const stream = seedStream(0, 'check');
  // A story that uses `either()` gets the same report each time.
  const opened = await openStory(sources, {
    ...flags,
    prepare: (window) => (window.Math.random = () => nextFraction(stream)),
  });
  try {
    const work = inspectStarted(opened.window, opened);
    let step = work.next();
    for (; !step.done; step = work.next()) stillWorking();
    const inFiles = opened.fileWarnings.map((problem): Finding => ({ ...problem, severity: 'warning' }));
    return { ...step.value, problems: sorted([...inFiles, ...step.value.problems]) };
  } finally {
    opened.close();
  }
}
