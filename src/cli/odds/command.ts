import type { Command } from 'commander';
import type { Odds } from '../../odds/odds';
import { writeAtomically } from '../build/write-atomically';
import { assumptionsOf } from './assumptions';
import { readChance, readFighterOption, withOddsFlags, type OddsFlags, type TuneFlags } from './flags';
import { matchupOf, oddsIn, type Matchup } from './matchup';
import { oddsAsData, oddsAsLines, printData, printLines } from './print';
import { withProgress, type Runner } from './progress';
import { checkReportPath } from './report/check-path';
import { reportPage } from './report/page';
import { withStory, type RunningStory } from './running-story';
import { tune, tuningAsData, tuningAsLines } from './tune';

const USUAL_TOLERANCE = 0.02;

/** What a command found. `lines` and `data` go ahead of the odds. */
interface Finding {
  matchup: Matchup;
  odds: Odds;
  flags: OddsFlags;
  lines?: string[];
  data?: Record<string, unknown>;
}

function deliver(story: RunningStory, { matchup, odds, flags, lines = [], data }: Finding, run: Runner): void {
  const assumptions = assumptionsOf(story, matchup, flags);
  if (flags.json) printData({ ...data, ...oddsAsData(matchup, odds, assumptions) });
  else printLines([...lines, ...oddsAsLines(matchup, odds, assumptions)]);
  if (flags.report === undefined) return;
  writeAtomically(flags.report, reportPage(matchup, odds, assumptions, run));
  if (!flags.json) printLines(['', `Wrote ${flags.report}`]);
}

const action =
  <Flags extends OddsFlags>(find: (matchup: Matchup, flags: Flags, run: Runner) => Finding) =>
  (first: string, others: string[], flags: Flags): Promise<void> => {
    checkReportPath(flags);
    return withStory(flags, (story) => {
      const run = withProgress();
      deliver(story, find(matchupOf(story, [first, ...others], flags), flags, run), run);
    });
  };

function findOdds(matchup: Matchup, flags: OddsFlags, run: Runner): Finding {
  return { matchup, flags, odds: run('Working out the odds', oddsIn(matchup)) };
}

function findValue(matchup: Matchup, flags: TuneFlags, run: Runner): Finding {
  const tuning = tune(matchup, flags, run);
  const { vary, set = [] } = flags;
  const others = set.filter(({ id, option }) => id !== vary.id || option !== vary.option);
  return {
    matchup: matchup.varied(vary, tuning.best.value),
    odds: tuning.best,
    flags: { ...flags, set: [...others, { ...vary, value: String(tuning.best.value) }] },
    lines: tuningAsLines(tuning, flags),
    data: tuningAsData(tuning, flags),
  };
}

export function register(program: Command): void {
  withOddsFlags(program.command('odds')).description("work out A's chances against B").action(action(findOdds));
  withOddsFlags(program.command('tune'))
    .description('find the value of one stat that gives A the wanted win rate')
    .requiredOption('--vary <id.option>', 'the stat to vary', (text) => readFighterOption(text, 'dinah.health'))
    .requiredOption('--target <chance>', 'the wanted win rate, such as 0.7 or 70%', readChance)
    .option('--tolerance <chance>', 'how far from the target still counts as reaching it', readChance, USUAL_TOLERANCE)
    .action(action(findValue));
}
