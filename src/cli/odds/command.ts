import type { Command } from 'commander';
import type { StoryFight } from '../../tools/check/check-calls';
import { percent } from '../../tools/format';
import { assumptionsOf } from '../../tools/odds/assumptions';
import { unseenInStory } from '../../tools/odds/caveats';
import { findTarget } from '../../tools/odds/change-targets';
import { withBestPlay, computeOdds, type Figures } from '../../tools/odds/compute-odds';
import type { Matchup } from '../../tools/odds/matchup';
import { neverWorthPicking, surveyFight } from '../../tools/odds/survey';
import type { Survey } from '../../tools/odds/survey-text';
import { reportPage } from '../../tools/report/odds-page';
import { surveyPage } from '../../tools/report/survey-page';
import { formatProblem } from '../../twee/story';
import { writeAtomically } from '../write-atomically';
import { CliError } from '../cli-error';
import { unguarded, type Guard } from '../run-limited';
import { printData, printLines, withProgress, type Runner } from '../terminal';
import {
  checkFlags,
  checkReportPath,
  readChance,
  readName,
  withOddsFlags,
  type OddsFlags,
  type TuneFlags,
} from './flags';
import { oddsAsData, oddsAsLines, surveyAsLines } from './print';
import { tune, tuningAsData, tuningAsLines } from './tune';
import { blamingFlags, matchupOptions, typedMatchups, withChanges } from './typed-matchup';
import { storyFights, withStory, type PreparedStory } from './with-story';

const ROUNDING = 1e-9;

/** How a fight misses `--min` or `--max`, if it does. An estimate misses only by more than its margin. */
export function outOfBounds(forMin: Figures, forMax: Figures, { min = 0, max = 1 }: OddsFlags): string | undefined {
  if (forMin.win + (forMin.margin ?? ROUNDING) < min)
    return `won ${percent(forMin.win)} of the time, which is under --min ${percent(min)}`;
  if (forMax.win - (forMax.margin ?? ROUNDING) > max)
    return `won ${percent(forMax.win)} of the time, which is over --max ${percent(max)}`;
  return undefined;
}

/** `odds --all`. */

/** A passage may stage one fight twice, as in the two arms of an `<<if>>`. */
function distinct(fights: StoryFight[]): StoryFight[] {
  const identify = ({ written, setup }: StoryFight): string => JSON.stringify([written.passage.name, setup]);
  return [...new Map(fights.map((fight) => [identify(fight), fight])).values()];
}

function surveyOf(story: PreparedStory, flags: OddsFlags, run: Runner): Survey {
  const { fights, mistakes } = storyFights(story, run);
  const { set = [], thorough } = flags;
  const idle = new Set(set.map(({ name }) => name));
  const adjust = (matchup: Matchup): Matchup => {
    for (const name of idle) if (findTarget(matchup, name)) idle.delete(name);
    return withChanges(matchup, set);
  };
  const rows = distinct(fights).map((fight, place, all) => {
    const label = `Fight ${place + 1} of ${all.length}`;
    return run(label, surveyFight(fight, { ...matchupOptions(flags), thorough, adjust }));
  });
  const [stray] = idle;
  if (stray) throw new CliError(`--set names ${stray}, which is in none of the story's fights. Check its spelling.`, 2);
  const changed = set.map(({ name, value }) => `${name}=${value}`).join(', ');
  return {
    fights: rows,
    neverPicked: neverWorthPicking(rows),
    assumptions: [
      ...story.lacks.map((lack) => `These figures may be wrong. ${lack}`),
      ...(changed ? [`Changed: ${changed}.`] : []),
      ...unseenInStory(story),
    ],
    mistakes: mistakes.map(formatProblem),
  };
}

export function reportOnAll(story: PreparedStory, flags: OddsFlags, run: Runner): void {
  const survey = surveyOf(story, flags, run);
  const misses = survey.fights.flatMap(({ passage, lineup, careless, best }) => {
    const miss = careless && outOfBounds(best ?? careless, careless, flags);
    return miss ? `"${passage}" (${lineup}) is ${miss}.` : [];
  });
  if (flags.json) printData({ ...survey, misses });
  else printLines(surveyAsLines(survey));
  if (flags.report !== undefined) {
    writeAtomically(flags.report, surveyPage(survey));
    if (!flags.json) printLines(['', `Wrote ${flags.report}`]);
  }
  // A table with a fight missing must not pass an author's CI.
  const unplayed = survey.fights.flatMap(({ passage, mistake }) => (mistake ? `"${passage}" has no odds.` : []));
  const mistakes = survey.mistakes.length ? ['The story has mistakes. Run "haymaker check" to see them all.'] : [];
  const none = survey.fights.length || mistakes.length ? [] : ['There is no fight to work out. Check --story.'];
  const failures = [...misses, ...unplayed, ...mistakes, ...none];
  if (failures.length) throw new CliError(failures.join('\n'));
}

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
  matchups.map((matchup) =>
    best && !matchup.game.ruleset.explorable ? blamingFlags(() => withBestPlay(matchup)) : matchup,
  );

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
  return { matchups, odds: run(label, computeOdds(matchups, { best })) };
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
