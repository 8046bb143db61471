/** A short playtest, which finds how readers come to some fights. */
import { playAll, type Lanes } from '../playtest/lanes';
import { planOf, USUAL } from '../playtest/run-id';
import type { FighterArrival, Meeting, Run, Search, SoughtFight } from '../playtest/run-record';

/** How one run first came to a fight. */
export interface Arrival extends Meeting {
  run: number;
  /** The reader's side. */
  side: FighterArrival[];
}

/** All plain data. */
export interface FoundArrivals {
  /** Each with the number of runs that looked for it. */
  sought: (SoughtFight & { runs: number })[];
  arrivals: Arrival[];
}

export interface SearchSettings {
  /** Plays just so many. */
  runs?: number;
  from?: string;
  seed?: string;
}

/** A search takes stock after each round, and not as runs end, so it finds the same on any number of lanes. */
const ROUND = { first: 4, later: 12 };
const ENOUGH = 40;
/** A search ends at about this much work. A passage and a round of a fight are 1 each, and a new page is `page`. */
const WORK = { most: 3000, page: 12 };
/** A fight that nobody has reached is given up after so many runs that saw no new passage. */
const QUIET_RUNS = 20;
/** Where a run is cut short, unless a number of them is asked for. */
const STEPS = 200;
const PATIENCE = 6;

export const isArrivalAt = (
  { passage, raw }: Pick<SoughtFight, 'passage' | 'raw'>,
  arrival: Meeting,
  all: readonly Pick<SoughtFight, 'passage' | 'raw'>[],
): boolean =>
  // One that is written in a widget, or in an included passage, is met in another.
  arrival.raw === raw &&
  (arrival.passage === passage || !all.some((other) => other.raw === raw && other.passage === arrival.passage));

async function playSearch(
  lanes: Lanes,
  { fights, ...route }: Search,
  { runs, from, seed = USUAL.seed }: SearchSettings,
  onProgress: (share: number) => void,
): Promise<FoundArrivals> {
  const settings = { ...USUAL, seed, from, steps: runs ? USUAL.steps : STEPS };
  const sought = fights.map((fight) => ({ ...fight, runs: 0 }));
  const arrivals: Arrival[] = [];
  const seen = new Set<string>();
  let [played, work, quiet] = [0, 0, 0];
  let wanted = sought;
  const runsAt = (fight: SoughtFight): number =>
    new Set(arrivals.filter((arrival) => isArrivalAt(fight, arrival, fights)).map(({ run }) => run)).size;

  function take({ meetings = [], fights: fought, visits }: Run): void {
    const { size } = seen;
    for (const { passage } of visits) seen.add(passage);
    quiet = seen.size > size ? 0 : quiet + 1;
    work += fought.reduce((sum, { rounds }) => sum + rounds, WORK.page + visits.length);
    for (const meeting of meetings.filter((each) => wanted.some((fight) => isArrivalAt(fight, each, fights))))
      arrivals.push({ ...meeting, run: played, side: fought[meeting.fight]?.arrival ?? [] });
    for (const fight of wanted) fight.runs++;
    played++;
    onProgress(
      Math.min(1, runs ? played / runs : Math.max(work / WORK.most, Math.min(...wanted.map(runsAt)) / ENOUGH)),
    );
  }

  do {
    const [first, search] = [played, { fights: wanted, ...route, patience: runs ? undefined : PATIENCE }];
    const count = runs ?? (played ? Math.min(ROUND.later, Math.ceil((WORK.most / work - 1) * played)) : ROUND.first);
    await playAll(lanes, count, (number) => ({ ...planOf(settings, first + number), search }), take);
    const isExplored = quiet >= (seen.size > 1 ? QUIET_RUNS : ROUND.first - 1);
    wanted = wanted.filter((fight) => runsAt(fight) < ENOUGH && (runsAt(fight) > 0 || !isExplored));
  } while (!runs && wanted.length && work < WORK.most);
  return { sought, arrivals };
}

/** `onProgress` is called as each run ends, with a guess at the share that is done. */
export async function findArrivals(
  lanes: Lanes,
  searches: readonly Search[],
  settings: SearchSettings = {},
  onProgress?: (share: number) => void,
): Promise<FoundArrivals> {
  const all: FoundArrivals[] = [];
  for (const search of searches)
    all.push(
      await playSearch(lanes, search, settings, (share) => onProgress?.((all.length + share) / searches.length)),
    );
  return { sought: all.flatMap(({ sought }) => sought), arrivals: all.flatMap(({ arrivals }) => arrivals) };
}
