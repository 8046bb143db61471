/** Where each of the odds' jobs is done: by a pool's threads if the fight can leave its story, and otherwise here. */
import { required } from '../../kernel/mistake';
import { OverBudget } from '../../odds/mdp/budget';
import type { Work } from '../../odds/slices';
import type { Catalog } from '../../play/catalog';
import { taskOf } from '../threads/pool';
import { mixOf } from './arrived-fights';
import { computeOdds } from './compute-odds';
import { countEndings, simulatedStatistics } from './count-endings';
import type { Matchup, Playable } from './matchup';
import { playableFrom, portableOf } from './portable';
import { startOdds, subjectIn, type OddsJobs, type OddsPool, type PortableJobs, type Subject } from './start-odds';

type Job<Name extends keyof OddsJobs> = (
  played: readonly Playable[],
  question: OddsJobs[Name][0],
) => Work<OddsJobs[Name][1]>;

const ODDS_JOBS: { [Name in keyof OddsJobs]: Job<Name> } = {
  odds: (played, manner) => startOdds(subjectHere(played), manner).wait(),
  *solve(played, manner) {
    try {
      return yield* computeOdds(played, { ...manner, method: 'solve' });
    } catch (error) {
      if (error instanceof OverBudget) return error.message;
      throw error;
    }
  },
  simulate: (played, part) => computeOdds(played, { ...part, method: 'simulate' }),
  statistics: ([fight]) => simulatedStatistics(fight),
  endings: ([fight], part) => countEndings(fight, part),
  *picks([{ game, setup, request }], seat) {
    const study = required(game.ruleset.oddsReport).studyPicks(setup, request.ask);
    if (typeof study === 'string') return null;
    return yield* seat === null ? study.inPerfectPlay() : study.inBestReply(seat, game.tactics[1 - seat]);
  },
};

export function subjectHere(played: readonly Playable[]): Subject {
  const { fights, seed } = played[0].request;
  return { fights, seed, start: (name, question) => taskOf(() => ODDS_JOBS[name](played, question)) };
}

export function subjectOf(matchups: readonly Matchup[], pool: OddsPool): Subject {
  const subject = oneSubject(matchups, pool);
  const mix = mixOf(matchups, (each) => oneSubject(each, pool));
  return mix ? { ...subject, mix } : subject;
}

function oneSubject(matchups: readonly Matchup[], pool: OddsPool): Subject {
  const portable = portableOf(matchups);
  const here = subjectHere(matchups);
  return portable ? { ...here, ...subjectIn(pool, portable) } : here;
}

/** A thread's side of `subjectIn`. */
export const jobsFor = (playable: (json: string) => Playable[]): PortableJobs => ({
  fight: ({ json, name, question }) => ODDS_JOBS[name](playable(json), question as never),
});

export function portableJobs(catalog: Catalog): PortableJobs {
  // The next job is often about the same fight, which its tactics may have had to solve.
  let last: { json: string; played: Playable[] } | undefined;
  return jobsFor((json) => {
    if (last?.json !== json) last = { json, played: playableFrom(json, catalog) };
    return last.played;
  });
}
