/** A whole playtest: its runs, and then a closer look at what they turned up. */
import { playAll, type Lanes } from './lanes';
import type { PlaytestReport, PlaytestSettings } from './report';
import { planOf, readRunId } from './run-id';
import type { Loop, Run } from './run-record';
import { Tally, type TestedStory } from './tally/tally';
import { runsNamed } from './telling/report-page';

const MOST_LOOPS_TRIED = 24;
/** A story that fails before its first press in each of the first so many runs is not played again. */
const MOST_UNSTARTED = 4;
const NO_START = ['no-start', 'frozen', 'memory'];
const MOST_TOLD = 12;

class NeverStarts extends Error {}

const pressesOf = ({ presses }: Pick<Loop, 'presses'>): string[] => presses.map((press) => JSON.stringify(press));

async function provenLoops(lanes: Lanes, tally: Tally, story: TestedStory): Promise<PlaytestReport['loops']> {
  const likely = tally.loops
    .all()
    .sort((a, b) => b.runs / b.presses.length - a.runs / a.presses.length)
    .slice(0, MOST_LOOPS_TRIED)
    .sort((a, b) => a.presses.length - b.presses.length);
  const proven: PlaytestReport['loops'] = [];
  await playAll(
    lanes,
    likely.length,
    (number) => ({ ...readRunId(likely[number].replay, story.passages), loop: likely[number] }),
    ({ loopPays: pays }, number) => {
      const { presses, replay } = likely[number];
      // The same loop with a detour in it is no news.
      const isKnown = proven.some((known) => pressesOf(known).every((press) => pressesOf({ presses }).includes(press)));
      if (pays && !isKnown) proven.push({ passage: presses[0].passage, presses, pays, replay });
    },
  );
  return proven;
}

/**
 * `onProgress` is given the share of the runs that have ended. If the lanes fail once `stop` is aborted, the report is
 * of the runs so far, with no loops.
 */
export async function playtest(
  lanes: Lanes,
  story: TestedStory,
  settings: PlaytestSettings,
  onProgress?: (share: number) => void,
  stop?: AbortSignal,
): Promise<PlaytestReport> {
  const tally = new Tally();
  let [runs, unstarted] = [0, 0];
  try {
    await playAll(
      lanes,
      settings.runs,
      (number) => planOf(settings, number),
      (run) => {
        tally.add(run);
        runs++;
        if (run.errors.length && !run.presses && 'cause' in run.end && NO_START.includes(run.end.cause)) unstarted++;
        if (unstarted === runs && runs === MOST_UNSTARTED) throw new NeverStarts();
        onProgress?.(runs / settings.runs);
      },
    );
    return tally.report(settings, story, await provenLoops(lanes, tally, story));
  } catch (error) {
    if (!(error instanceof NeverStarts) && (!stop?.aborted || !runs)) throw error;
    return tally.report({ ...settings, runs }, story, []);
  }
}

/** The runs that a report's page has in full. */
export const idsToTell = (report: PlaytestReport): string[] => runsNamed(report).slice(0, MOST_TOLD);

/** The runs with these ids, each with all that its reader read and pressed. */
export async function tellRuns(lanes: Lanes, story: TestedStory, ids: string[]): Promise<Run[]> {
  const orders = ids.map((id) => ({ ...readRunId(id, story.passages), tells: true }));
  const runs: Run[] = [];
  await playAll(
    lanes,
    ids.length,
    (number) => orders[number],
    (run) => runs.push(run),
  );
  return runs;
}
