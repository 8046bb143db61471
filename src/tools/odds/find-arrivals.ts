/** A short playtest, which finds how readers come to some fights. */
import { playAll, type Lanes } from '../playtest/lanes';
import { planOf, USUAL } from '../playtest/run-id';
import type { FighterArrival, Meeting, Run, SoughtFight } from '../playtest/run-record';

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

/** The search takes stock after each round, and not as runs end, so it finds the same on any number of lanes. */
const ROUNDS = [4, 20, 16, 40, 40];
const ENOUGH = 40;
/** A fight that nobody has reached is given up after so many runs that saw no new passage. */
const QUIET_RUNS = 20;
const STEPS = 300;

export const isArrivalAt = (
  { passage, raw }: Pick<SoughtFight, 'passage' | 'raw'>,
  arrival: Meeting,
  all: readonly Pick<SoughtFight, 'passage' | 'raw'>[],
): boolean =>
  // One that is written in a widget, or in an included passage, is met in another.
  arrival.raw === raw &&
  (arrival.passage === passage || !all.some((other) => other.raw === raw && other.passage === arrival.passage));

/** `onProgress` is called as each run ends, with a guess at the share that is done. */
export async function findArrivals(
  lanes: Lanes,
  fights: readonly SoughtFight[],
  { runs, from, seed = USUAL.seed }: SearchSettings = {},
  onProgress?: (share: number) => void,
): Promise<FoundArrivals> {
  const settings = { ...USUAL, seed, from, steps: runs ? USUAL.steps : STEPS };
  const rounds = runs ? [runs] : ROUNDS;
  const most = rounds.reduce((sum, count) => sum + count);
  const found: FoundArrivals = { sought: fights.map((fight) => ({ ...fight, runs: 0 })), arrivals: [] };
  const seen = new Set<string>();
  let [played, quiet, hasPressed] = [0, 0, false];
  let wanted = found.sought;
  const runsAt = (fight: SoughtFight): number =>
    new Set(found.arrivals.filter((arrival) => isArrivalAt(fight, arrival, fights)).map(({ run }) => run)).size;

  function take({ meetings = [], fights: fought, visits, presses }: Run): void {
    const { size } = seen;
    for (const { passage } of visits) seen.add(passage);
    quiet = seen.size > size ? 0 : quiet + 1;
    hasPressed ||= presses > 0;
    for (const meeting of meetings.filter((each) => wanted.some((fight) => isArrivalAt(fight, each, fights))))
      found.arrivals.push({ ...meeting, run: played, side: fought[meeting.fight]?.arrival ?? [] });
    for (const fight of wanted) fight.runs++;
    onProgress?.(Math.max(++played / most, runs ? 0 : Math.min(ENOUGH, ...wanted.map(runsAt)) / ENOUGH));
  }

  for (const count of rounds) {
    const [first, search] = [played, { fights: wanted }];
    await playAll(lanes, wanted.length && count, (number) => ({ ...planOf(settings, first + number), search }), take);
    const isExplored = quiet >= (hasPressed ? QUIET_RUNS : ROUNDS[0] - 1);
    wanted = wanted.filter((fight) => runsAt(fight) < ENOUGH && (runsAt(fight) > 0 || !isExplored));
  }
  return found;
}
