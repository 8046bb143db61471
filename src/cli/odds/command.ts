import type { Command } from 'commander';
import type { Matchup } from '../../tools/matchup';
import { bestPlayed, workOut, type Figures } from '../../tools/work-out';
import { percent } from '../../tools/format';
import { writeAtomically } from '../build/write-atomically';
import { CliError } from '../cli-error';
import { unguarded, type Guard } from '../limited/limit-flags';
import { reportOnAll } from './all';
import { assumptionsOf } from './assumptions';
import { outOfBounds } from './bounds';
import { checkFlags, readChance, readName, withOddsFlags, type OddsFlags, type TuneFlags } from './flags';
import { oddsAsData, oddsAsLines, printData, printLines } from './print';
import { withProgress, type Runner } from './progress';
import { checkReportPath } from './report/check-path';
import { reportPage } from './report/page';
import { tune, tuningAsData, tuningAsLines } from './tune';
import { asTyped, typedMatchups } from './typed-matchup';
import { withStory, type PreparedStory } from './with-story';

const USUAL_TOLERANCE = 0.02;

/** What a command found. `lines` and `data` go ahead of the odds. */
interface Finding {
  matchups: Matchup[];
  odds: Figures;
  lines?: string[];
  data?: Record<string, unknown>;
  /** Why the command fails, once all that is printed. */
  failure?: string;
}

/** Outside battles, the best play is a fighter's tactics, which the lines and charts then name. */
const asPlayed = (matchups: Matchup[], { best }: OddsFlags): Matchup[] =>
  matchups.map((matchup) => (best && !matchup.game.ruleset.explorable ? asTyped(() => bestPlayed(matchup)) : matchup));

function deliver(story: PreparedStory, found: Finding, flags: OddsFlags, run: Runner): void {
  const { odds, lines = [], data, failure } = found;
  const matchups = asPlayed(found.matchups, flags);
  const assumptions = assumptionsOf(story, matchups, flags);
  if (flags.json) printData({ ...data, ...oddsAsData(matchups, odds, assumptions) });
  else printLines([...lines, ...oddsAsLines(matchups, odds, assumptions, flags)]);
  if (flags.report !== undefined) {
    writeAtomically(flags.report, reportPage(matchups, odds, assumptions, flags, run));
    if (!flags.json) printLines(['', `Wrote ${flags.report}`]);
  }
  const miss = outOfBounds(odds, odds, flags);
  const failures = [failure, miss && `This fight is ${miss}.`].filter(Boolean);
  if (failures.length) throw new CliError(failures.join('\n'));
}

const action =
  <Flags extends OddsFlags>(guard: Guard, find: (matchups: Matchup[], flags: Flags, run: Runner) => Finding) =>
  (ids: string[], flags: Flags): Promise<void> => {
    checkFlags(ids, flags);
    checkReportPath(flags);
    return guard(flags, () =>
      withStory(flags, (story) => {
        const run = withProgress();
        if (flags.all) return reportOnAll(story, flags, run);
        const matchups = typedMatchups(story, ids, flags, run);
        // Rules with no best play are refused before any work.
        asPlayed(matchups, flags);
        deliver(story, find(matchups, flags, run), flags, run);
      }),
    );
  };

function findOdds(matchups: Matchup[], { best, fights }: OddsFlags, run: Runner): Finding {
  const label = fights ? 'Working out the odds' : 'Working out the odds (--fights 5000 is quicker)';
  return { matchups, odds: run(label, workOut(matchups, { best })) };
}

function findValue(matchups: Matchup[], flags: TuneFlags, run: Runner): Finding {
  const tuning = tune(matchups, flags, run);
  const [lines, data] = [tuningAsLines(tuning, flags), tuningAsData(tuning, flags)];
  const failure = tuning.reached
    ? undefined
    : `No value comes within --tolerance ${percent(flags.tolerance)} of the target.`;
  return { matchups: tuning.matchups, odds: tuning.best, lines, data, failure };
}

export function register(program: Command, guard: Guard = unguarded): void {
  withOddsFlags(program.command('odds'))
    .description("work out the first side's chances, or those of every fight in the story")
    .option('--all', 'list every fight in the story')
    .option('--min <chance>', 'fail if a fight is won less often than this; with --all, by the best play', readChance)
    .option(
      '--max <chance>',
      'fail if a fight is won more often than this; with --all, by a careless reader',
      readChance,
    )
    .action(action(guard, findOdds));
  withOddsFlags(program.command('tune'))
    .description('find the value of one number that gives the wanted win rate')
    .requiredOption(
      '--vary <name>',
      'the number to vary: rat.health, bite.damage, rat.count or a story variable',
      (text) => readName(text, 'dinah.health'),
    )
    .requiredOption('--target <chance>', 'the wanted win rate, such as 0.7 or 70%', readChance)
    .option('--tolerance <chance>', 'how far from the target still counts as reaching it', readChance, USUAL_TOLERANCE)
    .action(action(guard, findValue));
}
