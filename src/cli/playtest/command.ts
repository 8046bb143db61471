import { Option, type Command } from 'commander';
import { messageOf } from '../../kernel/mistake';
import { pageWithLuck } from '../../tools/playtest/page/page-for-runs';
import { idsToTell, playtest, tellRuns } from '../../tools/playtest/playtest';
import type { PlaytestSettings } from '../../tools/playtest/report';
import { MOST, readRunId, TIME_LIMIT, USUAL } from '../../tools/playtest/run-id';
import { PLAYERS, type RunPlan } from '../../tools/playtest/run-record';
import { reportLines } from '../../tools/playtest/telling/printed-report';
import { runLines } from '../../tools/playtest/telling/printed-run';
import { playtestPage } from '../../tools/playtest/telling/report-page';
import { runPage } from '../../tools/playtest/telling/run-page';
import { formatWarning, type Story } from '../../twee/story';
import { wrongCall } from '../cli-error';
import { between, withLimitFlags } from '../run-limited';
import { withPageFlags, type PageFlags } from '../story/page-flags';
import { readStory } from '../story/read-story';
import { printData, printLines, progressBar } from '../terminal';
import { writeAtomically } from '../write-atomically';
import { pageForBrowser, pageToPlay, testedStory } from './open-for-runs';
import { withLanes, type LaneLimits } from './thread-lanes';

interface PlaytestFlags extends Partial<PlaytestSettings>, PageFlags, LaneLimits {
  replay?: string;
  play?: string;
  report?: string;
  json?: boolean;
}

function write(file: string | undefined, text: () => string, { json }: PlaytestFlags): void {
  if (file === undefined) return;
  writeAtomically(file, text());
  if (!json) printLines(['', `Wrote ${file}`]);
}

async function playMany(story: Story, flags: PlaytestFlags): Promise<boolean> {
  if (flags.play !== undefined) throw wrongCall('--play writes the story for one run. Add --replay with its id.');
  const { runs = USUAL.runs, player = USUAL.player, seed = USUAL.seed, steps = USUAL.steps, from } = flags;
  const tested = testedStory(story);
  const bar = progressBar();
  const { report, told } = await withLanes(await pageToPlay(story, flags, from), flags, async (lanes) => {
    const settings = { runs, player, seed, steps, from };
    const found = await playtest(lanes, tested, settings, (share) => bar.draw(`Playing ${runs} runs`, share));
    const ids = flags.report === undefined ? [] : idsToTell(found);
    return { report: found, told: await tellRuns(lanes, tested, ids) };
  }).finally(bar.wipe);
  if (flags.json) printData(report);
  else printLines(reportLines(report, process.stdout.columns));
  write(flags.report, () => playtestPage(report, { runs: told }), flags);
  return report.errors.length > 0;
}

/** An id is often added to the command that printed it, so flags that agree with it may stay. */
function planToReplay(story: Story, id: string, flags: PlaytestFlags): RunPlan {
  let plan: RunPlan;
  try {
    plan = readRunId(id, story.passages);
  } catch (error) {
    throw wrongCall(`--replay: ${messageOf(error)}`);
  }
  for (const flag of ['player', 'steps', 'from'] as const) {
    if (flags[flag] !== undefined && flags[flag] !== plan[flag])
      throw wrongCall(
        `The run ${id} was not played with that --${flag}. Its id holds all that it needs: remove the flag.`,
      );
  }
  if (flags.runs !== undefined || flags.seed !== undefined)
    console.error('The id alone decides the run, so --runs and --seed do nothing here.');
  return plan;
}

async function playOne(paths: string[], story: Story, id: string, flags: PlaytestFlags): Promise<boolean> {
  const plan = planToReplay(story, id, flags);
  const tested = testedStory(story);
  const [run] = await withLanes(await pageToPlay(story, flags, plan.from), flags, (lanes) =>
    tellRuns(lanes, tested, [id]),
  );
  if (flags.json) printData(run);
  else printLines(runLines(run, process.stdout.columns));
  write(flags.report, () => runPage(run, tested.title), flags);
  const page = flags.play === undefined ? '' : await pageForBrowser(await readStory(paths), flags);
  write(flags.play, () => pageWithLuck(page, plan), flags);
  return run.errors.length > 0;
}

export function register(program: Command): void {
  withLimitFlags(withPageFlags(program.command('playtest')), TIME_LIMIT)
    .description('play the whole story many times, and report what breaks and how readers fare')
    .argument('[story...]', 'folders or files of Twee, or a published HTML file', ['story'])
    .option('--runs <number>', `how many times to play it (default: ${USUAL.runs})`, between(1, MOST.runs))
    .addOption(new Option('--player <name>', `who plays (default: ${USUAL.player})`).choices(PLAYERS))
    .option('--seed <text>', 'the same seed gives the same report')
    .option(
      '--steps <number>',
      `presses outside fights before a run is given up (default: ${USUAL.steps})`,
      between(1, MOST.steps),
    )
    .option('--from <passage>', 'start there')
    .option('--replay <id>', 'print one run, press by press')
    .option('--play <file>', "with --replay: write the story with that run's luck, to repeat it in a browser")
    .option('--report <file>', 'write the report as one HTML page')
    .option('--json', 'print the figures as JSON')
    .option('--cores <number>', 'how many cores to use (default: all)', between(1, 1024))
    .action(async (paths: string[], flags: PlaytestFlags) => {
      const story = await readStory(paths, { media: false });
      for (const warning of story.warnings) console.error(formatWarning(warning));
      const { replay } = flags;
      if (await (replay === undefined ? playMany(story, flags) : playOne(paths, story, replay, flags)))
        process.exitCode = 1;
    });
}
