/** Playtests in this process's own threads, which start sooner than the command. */
import { pageForBrowser, pageToPlay, testedStory } from '../../src/cli/playtest/open-for-runs';
import { withLanes, type LaneLimits } from '../../src/cli/playtest/thread-lanes';
import { readStory } from '../../src/cli/story/read-story';
import { playAll } from '../../src/tools/playtest/lanes';
import { pageWithLuck } from '../../src/tools/playtest/page/page-for-runs';
import { playtest } from '../../src/tools/playtest/playtest';
import type { PlaytestSettings } from '../../src/tools/playtest/report';
import { planOf, readRunId, USUAL } from '../../src/tools/playtest/run-id';
import type { Run } from '../../src/tools/playtest/run-record';

type Options = Partial<PlaytestSettings & LaneLimits> & { inFreshPages?: boolean };

const flags = { format: process.env.SUGARCUBE_FORMAT };

async function open(path: string, { cores = 1, timeLimit = 60, memoryLimit = 2048, inFreshPages, ...given }: Options) {
  const story = await readStory(path, { media: false });
  const page = await pageToPlay(story, flags, given.from);
  if (inFreshPages) page.canShareWindow = false;
  return { story, page, limits: { cores, timeLimit, memoryLimit }, settings: { ...USUAL, ...given } };
}

export async function playtestOf(path: string, options: Options) {
  const { story, page, limits, settings } = await open(path, options);
  return withLanes(page, limits, (lanes) => playtest(lanes, testedStory(story), settings));
}

/** The runs of a playtest, each told. */
export async function runsOf(path: string, options: Options) {
  const { page, limits, settings } = await open(path, options);
  const runs: Run[] = [];
  const orderOf = (number: number) => ({ ...planOf(settings, number), tells: true });
  await withLanes(page, limits, (lanes) => playAll(lanes, settings.runs, orderOf, (run) => runs.push(run)));
  return runs;
}

/** What `--play` writes. */
export async function pageOfRun(path: string, id: string) {
  const story = await readStory(path);
  return pageWithLuck(await pageForBrowser(story, flags), readRunId(id, story.passages));
}
