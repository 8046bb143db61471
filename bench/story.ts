/** How the shipped story fares in a playtest: what it has to fix, what is read, and how hard its boss is. */
import { spawnSync } from 'node:child_process';
import { inRoot } from '../build/paths';
import { counted } from '../src/tools/format';
import type { PlaytestReport } from '../src/tools/playtest/report';
import { PLAYERS, type PlayerName } from '../src/tools/playtest/run-record';
import { shareText } from '../src/tools/playtest/telling/blocks';
import { whatToFix } from '../src/tools/playtest/telling/fixes';
import { plainText } from '../src/tools/playtest/telling/printed-report';

const BOSS = 'The Sexton';
/** For each player. The rarest flavor is read once in some hundreds of runs. */
const RUNS = 600;
/** A crowd catches a cheat in about one match in 150, and few runs come to the one game that has a crowd. */
const FURTHER_IN = { from: 'Closed Fists Tournament', runs: 200 };

function playtest(player: PlayerName, runs: number, ...more: string[]): PlaytestReport {
  const flags = ['--json', '--player', player, '--runs', String(runs), ...more];
  const args = [inRoot('dist', 'cli.js'), 'playtest', inRoot('story'), ...flags];
  // An error in the story sets the exit status, and is a figure here.
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: Infinity });
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout);
}

function printPlayer(report: PlaytestReport): void {
  const { player, runs, errors, doubts, fights, flavor } = report;
  // What one player never reaches, the other may.
  const fixes = whatToFix(report).filter(({ kind }) => kind !== 'ending' && kind !== 'door');
  const traps = fixes.filter(({ kind }) => kind === 'trap');
  console.log(`  ${runs} runs by the ${player} player`);
  console.log(`    Errors: ${errors.length + doubts.length}. Traps: ${traps.length}.`);
  for (const { words, run } of fixes) console.log(`      ${plainText(words)}${run ? ` (${run})` : ''}`);
  const [line] = flavor.lines;
  console.log(
    `    Most reads of a line in a usual run: ${line.usual}, in "${line.passage}" (read by ${counted(line.runs, 'run')})`,
  );
  const boss = fights.find(({ passage }) => passage === BOSS);
  const wins = boss
    ? `${shareText({ count: boss.wonFirst, of: boss.runs })} of ${boss.runs} runs`
    : 'no run came to it';
  console.log(`    First-try wins in "${BOSS}": ${wins}`);
}

function printReached(label: string, all: string[], reached: string[]): void {
  const missed = all.filter((name) => !reached.includes(name));
  console.log(`  ${label}: ${all.length - missed.length} of ${all.length}`);
  for (const name of missed) console.log(`    Missed: ${name}`);
}

/** STORY_RUNS sets the number of runs. */
export function benchStory(): void {
  console.log('Playtests of the whole shipped story');
  const reports = PLAYERS.map((player) => {
    const report = playtest(player, Number(process.env.STORY_RUNS ?? RUNS));
    printPlayer(report);
    return report;
  });
  const names = (rows: { passage: string }[]): string[] => rows.map(({ passage }) => passage);
  const [{ tagged, flavor }] = reports;
  printReached('Endings reached by either', tagged.ending, names(reports.flatMap(({ endings }) => endings)));
  const readIn = (report: PlaytestReport): string[] => names(report.flavor.passages.filter(({ runs }) => runs));
  const read = reports.flatMap(readIn);
  printReached('Flavor passages read by either', names(flavor.passages), read);
  const { from, runs } = FURTHER_IN;
  const more = readIn(playtest('careless', runs, '--from', from));
  printReached(`With ${runs} careless runs from "${from}"`, names(flavor.passages), [...read, ...more]);
}
