/** What to fix, the worst first. */
import { grouped } from '../../format';
import type { FightFigures, PlaytestReport } from '../report';
import {
  code,
  commonestFirst,
  groupsOf,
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
import { sortUnreached, type Door } from './unreached';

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

/** Errors that come together are often one fault, so they are one thing to fix. */
function errors(report: PlaytestReport): Fix[] {
  const together = groupsOf(commonestFirst(report.errors), ({ passage, runs, replay, path }) =>
    JSON.stringify([passage, runs, replay, path.length]),
  );
  return [...together.values()].map((group) => {
    const [{ passage, runs, path, replay }] = group;
    return fix(
      'error',
      passage,
      replay,
      say`${group.length > 1 ? many(group.length, 'error') : 'An error'} in ${{ passage }}, in ${ofRuns(runs, report)}`,
      ...group.slice(0, MOST_NAMED).map(({ message }) => [code(message)]),
      group.length > MOST_NAMED ? say`…${more(group.length - MOST_NAMED)}.` : [],
      path.length > 1 ? say`The shortest way: ${shortPath(path)}` : [],
    );
  });
}

function noEnd({ endings, runs, tagged }: PlaytestReport): Fix[] {
  const hint =
    !tagged.ending.length &&
    ' If the story ends on a passage with a link, such as "Play again", tag that passage "ending".';
  const under = [
    say`${runs === 1 ? 'It was' : `All ${grouped(runs)} were`} given up, for the reasons that follow.${hint}`,
  ];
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

function whyShut({ from, behind, followsFight }: Door, { passages, player }: PlaytestReport): Words[] {
  const tries = Math.max(...passages.filter(({ passage }) => from.includes(passage)).map(({ runs }) => runs));
  const advice = followsFight
    ? `It may follow an end of that fight that no run had.${player === 'shrewd' ? ' Try the careless player.' : ''}`
    : 'Look for a condition that is never met, or a key that cannot be had. If it is only rare, play more runs.';
  return [
    say`It is named in ${somePassages(from, MOST_NAMED)}, which ${from.length > 1 && 'up to '}${many(tries, 'run')} saw. ${advice}`,
    behind.length ? say`Behind it: ${somePassages(behind, MOST_NAMED)}.` : [],
  ];
}

/** A door and the endings behind it are one thing to fix. */
function unreached(report: PlaytestReport): Fix[] {
  if (report.from !== undefined) return [];
  const { doors, unnamed, adrift } = sortUnreached(report);
  const tagged = new Set(report.tagged.ending);
  const endingsIn = (passages: string[]): string[] => passages.filter((passage) => tagged.has(passage));
  const theEndings = (passages: string[]): Words =>
    say`the ending${passages.length > 1 && 's'} ${somePassages(passages, MOST_NAMED)}`;
  const shut = doors.flatMap((door): Fix | [] => {
    const { passage } = door;
    const endings = endingsIn([passage, ...door.behind]);
    if (door.followsFight && !endings.length) return [];
    const words = tagged.has(passage)
      ? say`No run reached ${theEndings([passage])}`
      : say`The way to ${{ passage }} never opened${endings.length > 0 && say`, so no run reached ${theEndings(endings)}`}`;
    return {
      ...fix(endings.length ? 'ending' : 'door', passage, undefined, words, ...whyShut(door, report)),
      passages: endings,
    };
  });
  const namers = new Map(Object.entries(report.linkedFrom));
  const cutOff = endingsIn([...unnamed, ...adrift]).map((passage) => {
    const from = namers.get(passage) ?? [];
    const named = from.length ? say`It is named only in ${somePassages(from, MOST_NAMED)}` : 'No passage names it';
    return fix(
      'ending',
      passage,
      undefined,
      say`No run reached ${theEndings([passage])}`,
      say`${named}. Look for a link that is missing or misspelt.`,
    );
  });
  return [...shut.filter(({ kind }) => kind === 'ending'), ...cutOff, ...shut.filter(({ kind }) => kind === 'door')];
}

export const whatToFix = (report: PlaytestReport): Fix[] =>
  [errors, noEnd, unfinished, deadEnds, fights, loops, unreached].flatMap((find) => find(report));

/** The line that stands for those of a kind that are left out. */
export const moreOfKind = (kind: FixKind, count: number): Words => say`${PLURALS[kind]}: …${more(count)}.`;
