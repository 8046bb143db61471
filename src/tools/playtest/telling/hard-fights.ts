/** Which fights are too hard. Only first tries count, as a run's later tries are not independent of its first. */
import type { FightFigures } from '../report';
import { marginOf, type Share } from './blocks';

const FEWEST_RUNS = 10;
/** On each side, in the order in which runs meet them. */
const NEIGHBOURS = 2;
/** Each holds after the margins are taken off. */
const OUT_OF_REACH = 0.8;
const FAR_HARDER = 0.3;

export interface HardFight {
  fight: FightFigures;
  lost: Share;
  /** The usual one of the fights around it. Undefined if it is out of reach, whatever they are like. */
  beside?: FightFigures;
}

/** A fight that readers flee is no wall, so only defeats count against it. */
export const lostFirst = (fight: FightFigures): Share => ({ count: fight.lostFirst, of: fight.runs });

const atLeast = (share: Share): number => share.count / share.of - marginOf(share);
const atMost = (share: Share): number => share.count / share.of + marginOf(share);

/** The hardest first. */
export function hardFights(fights: FightFigures[]): HardFight[] {
  const judged = fights.filter(({ runs }) => runs >= FEWEST_RUNS);
  return judged
    .flatMap((fight, place): HardFight | [] => {
      const lost = lostFirst(fight);
      if (atLeast(lost) >= OUT_OF_REACH) return { fight, lost };
      const around = judged
        .slice(Math.max(0, place - NEIGHBOURS), place + NEIGHBOURS + 1)
        .filter((other) => other !== fight)
        .sort((a, b) => atMost(lostFirst(a)) - atMost(lostFirst(b)));
      const beside = around.at(Math.floor(around.length / 2));
      return beside && atLeast(lost) - atMost(lostFirst(beside)) >= FAR_HARDER ? { fight, lost, beside } : [];
    })
    .sort((a, b) => atLeast(b.lost) - atLeast(a.lost));
}
