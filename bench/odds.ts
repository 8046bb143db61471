import { builtInRegistry } from '../src/built-in';
import type { FightSetup } from '../src/kernel/fighter';
import { withDefaults, type Options } from '../src/kernel/options';
import { buildGame } from '../src/odds/markov-game/build-game';
import { oddsOf, type OddsRequest } from '../src/odds/odds';
import { anyStartState, prepareFight } from '../src/odds/prepared-fight';
import type { Odds } from '../src/odds/results';
import { finish, type Work } from '../src/odds/slices';
import { gameOf } from '../src/play/catalog';
import { bestTimes, memoryInUse, ROUNDS } from './measure';
import { median } from './report';

const FIGHTS = 100_000;
const FIGHTS_FOR_EXACT = 250_000;

/** The baseline: the stock fight and nothing else, as one would write it by hand. */
export function bareLoop(fights: number): { wins: number; attacks: number } {
  const toHit = [1, 0, -2];
  const damageDice = [4, 5, 7];
  const roll = (count: number): number => {
    let total = count;
    for (let die = 0; die < count; die++) total += (Math.random() * 6) | 0;
    return total;
  };
  const health = [0, 0];
  let wins = 0;
  let attacks = 0;
  for (let fight = 0; fight < fights; fight++) {
    health[0] = health[1] = 40;
    let attacker = Math.random() < 0.5 ? 0 : 1;
    let position = 0;
    let penalty = 0;
    for (;;) {
      attacks++;
      const defender = 1 - attacker;
      const backward = defender ? 1 : -1;
      const attack = (Math.random() * 3) | 0;
      // Block, Dodge and Retreat are 0, 1 and 2, which are also their bonuses.
      const defense = (Math.random() * (position === 3 * backward ? 2 : 3)) | 0;
      if (roll(3) + toHit[attack] - penalty >= roll(3) + defense) {
        health[defender] -= Math.max(0, roll(damageDice[attack]) - (defense ? 8 : 11));
        if (health[defender] <= 0) break;
      }
      penalty = defense === 2 ? 2 : 0;
      if (penalty) position += backward;
      attacker = defender;
    }
    if (!attacker) wins++;
  }
  return { wins, attacks };
}

function brawlOf(fighter: Options = {}, fight: Options = {}): FightSetup {
  const { fighterOptions = {}, fightOptions = {} } = builtInRegistry().catalog.brawl;
  const options = withDefaults(fighterOptions, { tactics: 'random', ...fighter });
  return {
    fighters: ['you', 'dinah'].map((id) => ({ id, name: id, pronouns: 'they', options })),
    options: withDefaults(fightOptions, { rules: 'brawl', ...fight }),
    maneuvers: {},
  };
}

/** With a fresh catalog, so that nothing is known from an earlier run. */
const oddsIn = (setup: FightSetup, request?: OddsRequest): Work<Odds> =>
  oddsOf(gameOf(builtInRegistry().catalog, setup), setup, request);

/** The states that the solver holds, which are a few short of the stated bound. */
function statesOf(setup: FightSetup): number {
  const bout = prepareFight(builtInRegistry().catalog.brawl, setup);
  return finish(buildGame(bout, [anyStartState(bout)])).states;
}

/** The memory that a solve holds once its tables are made, in MB: the median of several. */
function memoryHeld(start: () => Work<Odds>): number {
  const samples = Array.from({ length: ROUNDS }, () => {
    const work = start();
    while (work.next().value === 0);
    const during = memoryInUse();
    finish(work);
    return during - memoryInUse();
  });
  return median(samples);
}

function longestSlice(work: Work<unknown>): number {
  let longest = 0;
  for (let done = false; !done;) {
    const began = performance.now();
    done = work.next().done === true;
    longest = Math.max(longest, performance.now() - began);
  }
  return longest;
}

export async function benchOdds(): Promise<void> {
  const stock = (): Work<Odds> => oddsIn(brawlOf());
  const larger = Object.entries({ 'Health 126': brawlOf({ health: 126 }), 'room 32': brawlOf({}, { room: 32 }) }).map(
    ([name, setup]) => ({ name, size: statesOf(setup) / statesOf(brawlOf()), start: (): Work<Odds> => oddsIn(setup) }),
  );
  const ms = bestTimes<string>({
    bare: () => bareLoop(FIGHTS),
    simulated: () => finish(oddsIn(brawlOf(), { fights: FIGHTS })),
    // Ten in a row, as the best of several short runs would be luckier than the best of several long ones.
    tenExact: () => Array.from({ length: 10 }, () => finish(stock())),
    ...Object.fromEntries(larger.map(({ name, start }) => [name, () => finish(start())])),
  });
  const exact = ms.tenExact / 10;
  const perSecond = (time: number): string => Math.round((FIGHTS / time) * 1000).toLocaleString('en');
  const verdict = (holds: boolean): string => (holds ? 'met' : 'MISSED');
  const allowed = (ms.bare * FIGHTS_FOR_EXACT) / FIGHTS;

  console.log(`Odds (CPU time, best of ${ROUNDS})`);
  console.log(
    `  Simulated stock brawls: ${perSecond(ms.simulated)} a second; bare loop ${perSecond(ms.bare)}. ` +
      `Ratio ${(ms.bare / ms.simulated).toFixed(2)}, target 0.20 or more: ${verdict(ms.simulated <= 5 * ms.bare)}`,
  );
  console.log(
    `  Exact stock fight: ${exact.toFixed(1)} ms; bare loop ${allowed.toFixed(0)} ms for ` +
      `${FIGHTS_FOR_EXACT.toLocaleString('en')} fights: ${verdict(exact < allowed)}`,
  );
  const stockMemory = memoryHeld(stock);
  for (const { name, size, start } of larger) {
    const memory = memoryHeld(start);
    const [time, space] = [ms[name] / exact, memory / stockMemory];
    console.log(
      `  Exact with ${name}, ${size.toFixed(1)}x the states: ${ms[name].toFixed(0)} ms (${time.toFixed(1)}x), ` +
        `${memory.toFixed(2)} MB against ${stockMemory.toFixed(2)} (${space.toFixed(1)}x). ` +
        `Target about tenfold, read as 11x or less: ${verdict(Math.max(time, space) <= 11)}`,
    );
  }

  const think = (): Work<Odds> => oddsIn(brawlOf({ tactics: 'perfect' }), { fights: 1 });
  const { perfect } = bestTimes({ perfect: () => finish(think()) });
  console.log(
    `  perfect solves the stock fight in ${perfect.toFixed(0)} ms; ` +
      `its longest slice took ${longestSlice(think()).toFixed(1)} ms by the clock`,
  );
}
