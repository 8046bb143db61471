/** A playtest of a draft, and what can be asked of it afterwards. */
import { linkPack } from '../../packing/link';
import type { Lanes } from '../../tools/playtest/lanes';
import { pageForRuns, pageWithLuck } from '../../tools/playtest/page/page-for-runs';
import { idsToTell, playtest, tellRuns } from '../../tools/playtest/playtest';
import type { PlaytestReport, PlaytestSettings } from '../../tools/playtest/report';
import { readRunId } from '../../tools/playtest/run-id';
import type { Run } from '../../tools/playtest/run-record';
import { playtestPage } from '../../tools/playtest/telling/report-page';
import { withFirstScript } from '../../twee/html';
import { pageToRun } from '../../twee/page-to-run';
import { findDuplicates, refuseProblems } from '../../twee/story';
import { readStoryData } from '../../twee/story-data';
import type { Assets } from '../assets';
import { storyOf, type Draft } from '../draft/draft';
import { pageFor } from '../running/sandbox';
import { withLanes } from './frame-lanes';

export interface PlaytestRequest extends PlaytestSettings {
  timeLimit: number;
}

export interface PlaytestParts {
  assets: Assets;
  hiddenFrames: HTMLElement;
}

/** It is all of the draft as it was played, whatever has been typed since. */
export interface Playtested {
  draft: Draft;
  report: PlaytestReport;
  /** Lends lanes in which to play more runs. */
  withLanes<Result>(signal: AbortSignal, use: (lanes: Lanes) => Promise<Result>): Promise<Result>;
  /** Plays a run again, with all that its reader read and pressed. */
  tell(id: string, signal: AbortSignal): Promise<Run>;
  /** The page that `--report` writes. */
  page(signal: AbortSignal): Promise<string>;
  /** The story for a sandbox, in which that run's presses give that run. */
  withLuck(id: string): string;
}

/** If `signal` is aborted, the report is of the runs so far. With none, this fails with its reason. */
export async function playtestDraft(
  draft: Draft,
  { timeLimit, ...settings }: PlaytestRequest,
  { assets, hiddenFrames }: PlaytestParts,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Playtested> {
  const story = storyOf(draft);
  refuseProblems(findDuplicates(story.passages));
  const tested = { title: readStoryData(story).title, passages: story.passages };
  const { html } = pageToRun(story, { pack: linkPack(assets.kit), format: draft.format ?? assets.format });
  const { laneScript, runScript } = assets;
  const parts = { hiddenFrames, laneScript, timeLimit, html: withFirstScript(pageForRuns(html, settings), runScript) };
  const lend: Playtested['withLanes'] = (until, use) => withLanes({ ...parts, signal: until }, use);
  const report = await lend(signal, (lanes) => playtest(lanes, tested, settings, onProgress, signal));
  const tell = (ids: string[], until: AbortSignal): Promise<Run[]> =>
    lend(until, (lanes) => tellRuns(lanes, tested, ids));
  return {
    draft,
    report,
    withLanes: lend,
    tell: async (id, until) => (await tell([id], until))[0],
    page: async (until) => playtestPage(report, { runs: await tell(idsToTell(report), until) }),
    withLuck: (id) => pageWithLuck(pageFor(draft, assets, true).html, readRunId(id, story.passages)),
  };
}
