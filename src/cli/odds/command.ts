import type { Command } from 'commander';
import type { Runner } from '../../odds/slices';
import { percent } from '../../tools/format';
import type { ReadFights } from '../../tools/odds/arrived-fights';
import { assumptionsOf } from '../../tools/odds/assumptions';
import { findTarget } from '../../tools/odds/change-targets';
import { asPlayed, type Figures } from '../../tools/odds/compute-odds';
import { hasInterrupts, playInStory, storyPlayLines } from '../../tools/odds/in-the-story';
import type { Matchup } from '../../tools/odds/matchup';
import { subjectOf } from '../../tools/odds/odds-jobs';
import { startOdds, type OddsPool } from '../../tools/odds/start-odds';
import { surveyStory } from '../../tools/odds/survey';
import { findTunableNumber, judgeByRules, tune } from '../../tools/odds/tune';
import { oddsPage, surveyPage } from '../../tools/report/pages';
import type { StartedStory } from '../../tools/story/start-log';
import { taskOf } from '../../tools/threads/pool';
import { CliError, wrongCall } from '../cli-error';
import { unguarded, type Guard } from '../run-limited';
import { printData, printLines, withProgress } from '../terminal';
import { withCores } from '../threads/with-cores';
import { writeAtomically } from '../write-atomically';
import { fightsAsMet, inTheStory } from './arrivals';
import { checkFlags, readChance, readName, withOddsFlags, type OddsFlags, type TuneFlags } from './flags';
import { oddsAsData, oddsAsLines, surveyAsLines, tuningAsData, tuningAsLines } from './print';
import { blamingFlags, matchupOptions, typedMatchups } from './typed-matchup';
import { withStory } from './with-story';

const USUAL_TOLERANCE = 0.02;
const ROUNDING = 1e-9;

/** What a command found, in each form that the flags may ask for. */
interface Output {
  lines: string[];
  data: object;
  page(): string;
  /** Why the command fails, once all that is printed. */
  failures: string[];
}

/** How a fight misses `--min` or `--max`, if it does. An estimate misses only by more than its margin. */
function outOfBounds(forMin: Figures, forMax: Figures, { min = 0, max = 1 }: OddsFlags): string[] {
  if (forMin.win + (forMin.margin ?? ROUNDING) < min)
    return [`won ${percent(forMin.win)} of the time, which is under --min ${percent(min)}`];
  if (forMax.win - (forMax.margin ?? ROUNDING) > max)
    return [`won ${percent(forMax.win)} of the time, which is over --max ${percent(max)}`];
  return [];
}

function allFights(story: StartedStory, read: ReadFights, flags: OddsFlags, run: Runner, pool: OddsPool): Output {
  const { set = [], thorough } = flags;
  const unmatched = new Set(set.map(({ name }) => name));
  const onMatchup = (matchup: Matchup): void => {
    for (const name of unmatched) if (findTarget(matchup, name)) unmatched.delete(name);
  };
  const survey = surveyStory(story, read, { ...matchupOptions(flags), thorough, set, onMatchup }, run, pool);
  const [stray] = unmatched;
  if (stray) throw wrongCall(`--set names ${stray}, which is in none of the story's fights. Check its spelling.`);

  const misses = survey.fights.flatMap(({ passage, lineup, careless, best }) =>
    careless
      ? outOfBounds(best ?? careless, careless, flags).map((miss) => `"${passage}" (${lineup}) is ${miss}.`)
      : [],
  );
  // A table with a fight missing must not pass an author's CI.
  const failures = [
    ...misses,
    ...survey.fights.flatMap(({ passage, mistake }) => (mistake ? `"${passage}" has no odds.` : [])),
  ];
  if (survey.mistakes.length) failures.push('The story has mistakes. Run "haymaker check" to see them all.');
  else if (!survey.fights.length) failures.push('There is no fight to work out. Check --story.');
  return { lines: surveyAsLines(survey), data: { ...survey, misses }, page: () => surveyPage(survey), failures };
}

const playedAs = (matchups: Matchup[], { best }: OddsFlags): Matchup[] => blamingFlags(() => asPlayed(matchups, best));

const countsInterrupts = (matchups: Matchup[], { passage, runs }: OddsFlags): boolean =>
  passage !== undefined && runs !== 0 && hasInterrupts(matchups);

/** The part of a command that is done on the pool, which never returns to the event loop. */
type Finish = (run: Runner, pool: OddsPool) => Output;

interface Found {
  matchups: Matchup[];
  odds: Figures;
  /** The figures with the interrupts that `odds` leaves out, or why there are none. */
  interrupted?: Figures | string;
}

function oddsOutput(
  story: StartedStory,
  { matchups, odds, interrupted }: Found,
  flags: OddsFlags,
  run: Runner,
  pool: OddsPool,
): Output {
  const withInterrupts = typeof interrupted === 'object' ? interrupted : undefined;
  const truest = withInterrupts ?? odds;
  const assumptions = [
    ...(typeof interrupted === 'string' ? [`Its interrupts could not be counted. ${interrupted}`] : []),
    ...storyPlayLines(matchups[0], truest),
    ...(withInterrupts
      ? ['The other figures leave out interrupts, handlers and the passages that maneuvers show.']
      : []),
    ...assumptionsOf(story, matchups, flags, Boolean(truest.inStory)),
  ];
  const result = { matchups, odds, withInterrupts, assumptions, passages: flags.passage };
  return {
    lines: oddsAsLines(result),
    data: oddsAsData(result),
    page: () => oddsPage(result, run, pool),
    failures: outOfBounds(truest, truest, flags).map((miss) => `This fight is ${miss}.`),
  };
}

async function findOdds(story: StartedStory, read: ReadFights, ids: string[], flags: OddsFlags): Promise<Finish> {
  if (flags.all) return (run, pool) => allFights(story, read, flags, run, pool);
  const typed = typedMatchups(story, read, ids, flags);
  const matchups = playedAs(typed, flags);
  const interrupted = countsInterrupts(typed, flags)
    ? await inTheStory(flags, 'Playing its interrupts', (play) => playInStory(typed[0], play))
    : undefined;
  return (run, pool) => {
    const label = flags.fights ? 'Working out the odds' : 'Working out the odds (--fights 5000 is quicker)';
    const odds = run(label, startOdds(subjectOf(matchups, pool), { best: flags.best }).wait());
    return oddsOutput(story, { matchups, odds, interrupted }, flags, run, pool);
  };
}

async function findValue(story: StartedStory, read: ReadFights, ids: string[], flags: TuneFlags): Promise<Finish> {
  const matchups = typedMatchups(story, read, ids, flags);
  // Rules with no best play are refused before any work.
  playedAs(matchups, flags);
  const number = blamingFlags(() => findTunableNumber(matchups, flags.vary));
  const label = `Trying values of ${number.name}`;
  const inStory = countsInterrupts(matchups, flags)
    ? await inTheStory(flags, label, (play) =>
        tune(matchups, number, flags, ([each]) => taskOf(() => playInStory(each, play, flags.target))),
      )
    : undefined;
  return (run, pool) => {
    const tuning =
      typeof inStory === 'object' ? inStory : run(label, tune(matchups, number, flags, judgeByRules(pool, flags)));
    const interrupted = typeof inStory === 'string' ? inStory : undefined;
    const found = { matchups: playedAs(tuning.matchups, flags), odds: tuning.best, interrupted };
    const { lines, data, page } = oddsOutput(story, found, flags, run, pool);
    return {
      lines: [...tuningAsLines(tuning, flags.target), ...lines],
      data: { ...tuningAsData(tuning, flags.target), ...data },
      page,
      failures: tuning.reached ? [] : [`No value comes within --tolerance ${percent(flags.tolerance)} of the target.`],
    };
  };
}

function deliver({ lines, data, page, failures }: Output, { json, report }: OddsFlags): void {
  if (json) printData(data);
  else printLines(lines);
  if (report !== undefined) {
    writeAtomically(report, page());
    if (!json) printLines(['', `Wrote ${report}`]);
  }
  if (failures.length) throw new CliError(failures.join('\n'));
}

const action =
  <Flags extends OddsFlags>(
    guard: Guard,
    find: (story: StartedStory, read: ReadFights, ids: string[], flags: Flags) => Promise<Finish>,
  ) =>
  (ids: string[], flags: Flags): Promise<void> => {
    checkFlags(ids, flags);
    async function answer(story: StartedStory, checkPassage: () => void): Promise<void> {
      const read = await fightsAsMet(story, flags);
      if (!read.fights.some(({ written, met }) => met?.all.length && written.passage.name === flags.passage?.[0]))
        checkPassage();
      const finish = await find(story, read, ids, flags);
      withCores(flags, (pool) => deliver(finish(withProgress(), pool), flags));
    }
    return guard(flags, () => withStory(flags, answer));
  };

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
