/** A story's fights as the runs of a playtest found them. */
import { cached } from '../../kernel/memo';
import type { App } from '../../play/app';
import type { Call, FightCall } from '../../play/call';
import { describeFight } from '../../play/describe-fight';
import { attempt } from '../attempt';
import type { StoryFight } from '../check/check-calls';
import { fightsOf } from '../check/stage-fights';
import type { Finding } from '../finding';
import { plainArguments } from '../playtest/players/watch-meetings';
import type { MacroCall } from '../story/find-calls';
import { plainFights } from '../story/plain-fights';
import type { RunningStory } from '../story/running-story';
import { withVariables } from '../story/saved-variables';
import { isArrivalAt, type Arrival, type FoundArrivals } from './find-arrivals';
import { hasArrivals, keyOf, type Arrivals, type Matchup } from './matchup';
import type { Mix } from './mix';

/** A fight whose foes are known only in play is listed for so many of them. */
const MOST_LINEUPS = 20;

export interface ArrivedFight extends StoryFight {
  /** Where a playtest looked for it: how many runs were played, and the fight that each which came found. */
  met?: { of: number; all: { arrival: Arrival; fight: StoryFight }[] };
}

export interface ReadFights {
  fights: ArrivedFight[];
  /** The story's errors, which may hide a fight. */
  mistakes: Finding[];
}

/** The largest first, and otherwise in order. */
export function groupsOf<Item>(items: readonly Item[], keyFor: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) cached(groups, keyFor(item), (): Item[] => []).push(item);
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

const foesOf = ({ call, setup }: StoryFight): string =>
  JSON.stringify(call.encounter ?? setup.fighters.flatMap(({ id, side }, seat) => ((side ?? seat) ? id : [])));

export const placeOf = ({ passage, raw }: MacroCall): { passage: string; raw: string } => ({
  passage: passage.name,
  raw: plainArguments(raw),
});

function fightsAt(running: RunningStory, written: MacroCall, { variables, values, lineup }: Arrival): StoryFight[] {
  const story = withVariables(running, variables, values);
  const { app } = story;
  // It has been played, so it needs no checking.
  const described = (_app: App, call: Call): FightCall => ({
    ...call,
    setup: describeFight(app, call.ids, call.options),
    warnings: [],
  });
  const start = app.macros[written.macro]?.checkFights ?? described;
  return plainFights(app, { ...lineup, links: {} })
    .filter(({ encounter }) => encounter === lineup.options.meets)
    .flatMap((call) => fightsOf(written.macro, start(app, call), { caveats: [] }))
    .map((staged) => ({ ...staged, written, story }));
}

/** Each fight that was sought, with its arrivals. One whose foes vary becomes a fight for each of them. */
export function withArrivals(
  story: RunningStory,
  fights: StoryFight[],
  found: FoundArrivals,
  keepAlive?: () => void,
): ArrivedFight[] {
  const calls = [...new Set(fights.map(({ written }) => written))];
  const places = calls.map(placeOf);
  return calls.flatMap((written, index): ArrivedFight[] => {
    const place = places[index];
    const staged = fights.filter((fight) => fight.written === written);
    const of = found.sought.find(({ passage, raw }) => passage === place.passage && raw === place.raw)?.runs;
    if (!of) return staged;
    const met = found.arrivals
      .filter((arrival) => isArrivalAt(place, arrival, places))
      .flatMap((arrival) =>
        (attempt(() => (keepAlive?.(), fightsAt(story, written, arrival))) ?? []).map((fight) => ({ arrival, fight })),
      );
    const reached = groupsOf(met, ({ fight }) => foesOf(fight))
      .map((group) => groupsOf(group, ({ arrival }) => String(arrival.run)).map(([first]) => first))
      .map((all) => ({ ...groupsOf(all, ({ fight }) => String(fight.call.ids))[0][0].fight, met: { of, all } }));
    const asWritten = staged.flatMap((fight) => {
      const same = reached.find((each) => foesOf(each) === foesOf(fight));
      // Its foes are only those that it would have as the story starts.
      const isGuess = reached.length > 0 && !fight.call.encounter;
      return same ?? (isGuess ? [] : { ...fight, met: { of, all: [] } });
    });
    return [...new Set([...asWritten, ...reached.slice(0, MOST_LINEUPS)])];
  });
}

function carrying(usual: Matchup, { of, all, matchups }: Arrivals): Matchup {
  let made: Matchup[] | undefined;
  const arrivals = { of, all, matchups: () => (made ??= matchups()) };
  return {
    ...usual,
    arrivals,
    with: (...changes) =>
      carrying(usual.with(...changes), { of, all, matchups: () => matchups().map((each) => each.with(...changes)) }),
  };
}

/** The fight as most runs found it, carrying the others. Changes reach them all. */
export function arrivedMatchup(fight: ArrivedFight, make: (fight: StoryFight) => Matchup): Matchup {
  if (!fight.met) return make(fight);
  const { of, all } = fight.met;
  const matchups = all.map((each) => make(each.fight));
  const usual = groupsOf(matchups, keyOf).at(0)?.[0] ?? make(fight);
  return carrying(usual, { of, all: all.map(({ arrival }) => arrival), matchups: () => matchups });
}

/** For each run that came, these fights as it found them. A later one that it did not reach is as most found it. */
function rowsOf(matchups: readonly Matchup[]): Matchup[][] {
  const { all = [] } = matchups.find(hasArrivals)?.arrivals ?? {};
  return all.map(({ run }) =>
    matchups.map(
      (each) => each.arrivals?.matchups()[each.arrivals.all.findIndex((other) => other.run === run)] ?? each,
    ),
  );
}

/** The distinct ways in which runs came to these fights, if any did. */
export function mixOf<Subject>(
  matchups: readonly Matchup[],
  subjectFor: (row: Matchup[]) => Subject,
): Mix<Subject> | undefined {
  const { arrivals } = matchups.find(hasArrivals) ?? {};
  const groups = groupsOf(rowsOf(matchups), (row) => row.map(keyOf).join());
  const ways = groups.map((rows) => ({ subject: subjectFor(rows[0]), runs: rows.length }));
  return arrivals && { ways, runs: arrivals.all.length, of: arrivals.of };
}
