/** What to fix, the worst first. */
import { grouped } from '../../format';
import type { FightFigures, PlaytestReport } from '../report';
import {
  code,
  commonestFirst,
  joined,
  many,
  more,
  runsIn,
  say,
  shareText,
  some,
  somePassages,
  type Item,
  type Words,
} from './blocks';
import { CAUSES } from './causes';
import { hardFights, lostFirst } from './hard-fights';
import { sortUnreached } from './unreached';

const PATH = { first: 2, last: 4 };
const MOST_NAMED = 4;

type FixKind = 'error' | 'no-end' | 'trap' | 'fight' | 'loop' | 'ending' | 'door';

export interface Fix extends Item {
  kind: FixKind;
  /** Where the map marks it. */
  passages: string[];
}

const PLURALS: Record<FixKind, string> = {
  error: 'Errors',
  'no-end': 'Endings',
  trap: 'Traps',
  fight: 'Hard fights',
  loop: 'Loops that pay',
  ending: 'Endings that nobody reached',
  door: 'Ways that never opened',
};

const fix = (kind: FixKind, passage: string, run: string | undefined, words: Words, ...under: Words[]): Fix => ({
  kind,
  passage,
  passages: [passage],
  run,
  words,
  under: under.filter((line) => line.length > 0),
});

const ofRuns = (count: number, { runs }: PlaytestReport): string => `${shareText({ count, of: runs })} of runs`;

/** Detours are cut out first, and then the middle. "…" stands for what is left out. */
export function shortPath(path: string[]): Words {
  const lastAt = new Map(path.map((passage, place) => [passage, place]));
  const isShort = path.length <= PATH.first + PATH.last + 1;
  let places: number[] = [];
  for (let place = 0; place < path.length; place++) {
    places.push(place);
    // The last few steps stay as they were, as they may be the cause.
    const back = lastAt.get(path[place]) ?? place;
    if (!isShort && back < path.length - PATH.last) place = back;
  }
  if (!isShort && places.length > PATH.first + PATH.last)
    places = [...places.slice(0, PATH.first), ...places.slice(-PATH.last)];
  const steps = places.flatMap((place, index) => [
    ...(index > 0 && place > places[index - 1] + 1 ? ['…'] : []),
    { passage: path[place] },
  ]);
  return say`${joined(steps, '\u00a0> ')}${places.length < path.length && ` (${many(path.length, 'passage')})`}`;
}

const errors = (report: PlaytestReport): Fix[] =>
  commonestFirst(report.errors).map(({ passage, message, runs, path, replay }) =>
    fix(
      'error',
      passage,
      replay,
      say`An error in ${{ passage }}, in ${ofRuns(runs, report)}`,
      say`${code(message)}`,
      path.length > 1 ? say`The shortest way: ${shortPath(path)}` : [],
    ),
  );

function noEnd({ endings, runs }: PlaytestReport): Fix[] {
  const under = [say`${runs === 1 ? 'It was' : `All ${grouped(runs)} were`} given up, for the reasons that follow.`];
  return endings.length ? [] : [{ kind: 'no-end', passages: [], words: say`No run came to an ending`, under }];
}

/** One for each cause: runs that go round are given up all over their circuit. */
const unfinished = (report: PlaytestReport): Fix[] =>
  Object.entries(CAUSES).flatMap(([cause, { happened, advice }]) => {
    const places = commonestFirst(report.unfinished.filter((each) => each.cause === cause));
    if (!places.length) return [];
    const [{ passage, replay, detail }] = places;
    const passages = [...new Set(places.map((place) => place.passage))];
    const where = say`${passages.length > 1 ? 'most often at' : 'at'} ${{ passage }}`;
    const found = fix(
      'trap',
      passage,
      replay,
      say`${ofRuns(runsIn(places), report)} ${happened}, ${where}`,
      detail ? say`${code(detail)}` : [],
      passages.length > 1 ? say`Also at ${somePassages(passages.slice(1), MOST_NAMED)}.` : [],
      say`${cause === 'steps' && `A run is given up after ${many(report.steps, 'press', 'presses')}. `}${advice}`,
    );
    return { ...found, passages };
  });

/** A story that tags no ending may end wherever it likes. */
const deadEnds = (report: PlaytestReport): Fix[] =>
  commonestFirst(report.tagged.ending.length ? report.endings : [])
    .filter(({ kind, passage }) => kind === 'nothing-to-press' && !report.tagged.ending.includes(passage))
    .map(({ passage, runs, replay }) =>
      fix(
        'trap',
        passage,
        replay,
        say`A dead end at ${{ passage }}, in ${ofRuns(runs, report)}`,
        say`It had nothing to press. Look for a link that is missing, or that an <<if>> hides. If the story ends here, tag it "ending" like the others.`,
      ),
    );

/** Levels are left out of a story that has none, and given once where all share one. */
export function arrivalOf({ arrival }: FightFigures, { fights }: PlaytestReport): Words {
  const party = Object.values(arrival);
  if (!party.length) return [];
  const hasLevels = fights.some((fight) => Object.values(fight.arrival).some(({ level }) => level !== 1));
  const isShared = party.every(({ level }) => level === party[0].level);
  const fighters = party.map(
    ({ name, health, maxHealth, level }) =>
      say`${name} ${health}/${maxHealth}${!isShared && say` (level\u00a0${level})`}`,
  );
  return say`Health on arriving: ${some(fighters, MOST_NAMED)}${hasLevels && isShared && say`, at level\u00a0${party[0].level}`}.`;
}

const fights = (report: PlaytestReport): Fix[] =>
  hardFights(report.fights).map(({ fight, lost, beside }) => {
    const { passage, replay, met, won } = fight;
    return fix(
      'fight',
      passage,
      replay,
      say`The fight in ${{ passage }} is ${beside ? 'far harder than those around it' : 'out of reach'}`,
      say`Of the ${many(lost.of, 'run')} that came to it, ${shareText(lost)} lost at the first try${
        beside && say`, against ${shareText(lostFirst(beside))} in ${{ passage: beside.passage }}`
      }. In all it was won ${many(won, 'time')} in ${met}.`,
      arrivalOf(fight, report),
      say`Unless it is meant to be lost, weaken the foes, or let readers rest or grow before it.`,
    );
  });

const loops = ({ loops: all, moneyName }: PlaytestReport): Fix[] =>
  [...all]
    .sort((a, b) => b.pays - a.pays)
    .map(({ passage, presses, pays, replay }) => {
      const steps = presses.map(
        (press, index) =>
          say`${code(press.label)}${press.passage !== (presses[index - 1] ?? { passage }).passage && say` in ${{ passage: press.passage }}`}`,
      );
      return fix(
        'loop',
        passage,
        replay,
        say`A loop at ${{ passage }} pays without risk`,
        say`Press ${joined(steps, ', then ')}: each time round adds ${grouped(pays, pays % 1 ? 2 : 0)} to ${moneyName ?? 'the reader’s money'}.`,
        say`Give it a cost or a limit, or buy back for less than the price.`,
      );
    });

function unreached(report: PlaytestReport): Fix[] {
  if (report.from !== undefined) return [];
  const { doors, skipped } = sortUnreached(report);
  const runsAt = new Map(report.passages.map(({ passage, runs }) => [passage, runs]));
  const doorAt = new Map(doors.flatMap((door) => [door.passage, ...door.behind].map((passage) => [passage, door])));
  const missed = new Set(report.unreached);
  const endings = report.tagged.ending.filter((passage) => missed.has(passage) && !skipped.includes(passage));
  const why = (passage: string): Words[] => {
    const door = doorAt.get(passage);
    if (!door) return [say`Nothing that a run could press leads to it. Look for a link that is missing or misspelt.`];
    if (door.passage !== passage) return [say`It lies behind ${{ passage: door.passage }}, which no run reached.`];
    const tries = Math.max(...door.from.map((from) => runsAt.get(from) ?? 0));
    const advice = door.followsFight
      ? `It may follow an end of that fight that no run had.${report.player === 'shrewd' ? ' Try --player careless.' : ''}`
      : 'Look for a condition that is never met, or a key that cannot be had. If it is only rare, raise --runs.';
    return [
      say`It is named in ${somePassages(door.from, MOST_NAMED)}, which ${door.from.length > 1 && 'up to '}${many(tries, 'run')} saw. ${advice}`,
      door.behind.length ? say`Behind it: ${somePassages(door.behind, MOST_NAMED)}.` : [],
    ];
  };
  return [
    ...endings.map((passage) =>
      fix('ending', passage, undefined, say`No run reached the ending ${{ passage }}`, ...why(passage)),
    ),
    ...doors
      .filter(({ passage, followsFight }) => !followsFight && !endings.includes(passage))
      .map(({ passage }) =>
        fix('door', passage, undefined, say`The way to ${{ passage }} never opened`, ...why(passage)),
      ),
  ];
}

export const whatToFix = (report: PlaytestReport): Fix[] =>
  [errors, noEnd, unfinished, deadEnds, fights, loops, unreached].flatMap((find) => find(report));

/** The line that stands for those of a kind that are left out. */
export const moreOfKind = (kind: FixKind, count: number): Words => say`${PLURALS[kind]}: …${more(count)}.`;
