import { FULL_BUDGET, OverBudget, QUICK_BUDGET, type Budget } from '../src/odds/mdp/budget';
import { firstFightOf } from '../src/odds/mdp/fight-sequence';
import { solveSequence } from '../src/odds/mdp/solve-sequence';
import { sequenceOdds, type SequenceOdds, type SequenceRequest } from '../src/odds/sequence-odds';
import { finish, type Work } from '../src/odds/slices';
import { GAMEBOOK, gamebookDuel, RAT_AND_TOAD, REFERENCE, trollAndRat } from '../test/modules/battle/reference';
import { battleGame, type Written } from '../test/modules/battle/support';
import { bestTimes, memoryInUse } from './measure';
import { bareLoop } from './odds';
import { compare, ms } from './report';

const ROUNDS = 2;
const MILLION = 1_000_000;
/** Twelve times the time for 9.4 times the states. */
const MOST_TIME_PER_GROWTH = 12 / 9.4;

/** The baseline: you against two goblins and nothing else, as one would write it by hand. */
export function bareGoblins(fights: number): number {
  const die = (sides: number): number => ((Math.random() * sides) | 0) + 1;
  const health = [0, 0, 0];
  const initiative = [0, 0, 0];
  let wins = 0;
  for (let fight = 0; fight < fights; fight++) {
    [health[0], health[1], health[2]] = [12, 7, 7];
    for (let seat = 0; seat < 3; seat++) initiative[seat] = (die(20) + (seat ? 2 : 1)) * 4 - seat;
    const order = [0, 0, 0];
    for (let seat = 0; seat < 3; seat++)
      order[
        +(initiative[0] > initiative[seat]) + +(initiative[1] > initiative[seat]) + +(initiative[2] > initiative[seat])
      ] = seat;
    for (let turn = 0; health[0] > 0 && (health[1] > 0 || health[2] > 0); turn = (turn + 1) % 3) {
      const actor = order[turn];
      if (health[actor] <= 0) continue;
      const target = actor ? 0 : health[1] <= 0 ? 2 : health[2] <= 0 ? 1 : die(2);
      const roll = die(20);
      if (roll < (actor ? 12 : 10)) continue;
      const sides = actor ? 6 : 8;
      health[target] -= die(sides) + (roll === 20 ? die(sides) : 0) + (actor ? 2 : 3);
    }
    if (health[0] > 0) wins++;
  }
  return wins / fights;
}

function oddsOf(written: Written, request: SequenceRequest = {}): Work<SequenceOdds> {
  const { setup, game } = battleGame(written);
  return sequenceOdds([{ ruleset: game.ruleset, setup }], request);
}

/** In MB, the most that is in use at any of the pauses at which it is read. */
function memoryHeld(work: Work<unknown>): number {
  const { now } = Date;
  let [most, time] = [0, 0];
  // With a clock that races, even short work pauses in each of its stages.
  Date.now = () => (time += 1000);
  for (let step = work.next(), pause = 1, nextPause = 1, nextShare = 0; !step.done; step = work.next(), pause++) {
    // Reading it is slow. A fight that will be refused shows little progress, so the pauses are counted too.
    if (step.value < nextShare && pause < nextPause) continue;
    [nextShare, nextPause] = [step.value + 0.05, pause * 1.25];
    most = Math.max(most, memoryInUse());
  }
  Date.now = now;
  return most - memoryInUse();
}

/** Four against four, with gear, statuses, spells and a phase. */
const partyBattle = (tactics: string): Written => ({
  fight: 'you, mage, guard, thief vs 2 rat, toad, ogre',
  gear: { mail: { boost: 'armor 2' }, ring: { boost: 'power 1, accuracy 5' } },
  status: { rage: { boost: 'power 3', when: 'health < max-health / 2' } },
  maneuver: {
    fire: { damage: '2d6 + power', type: 'fire', target: 'all-foes', cost: 'mana 3' },
    mend: { heal: '2d6', cost: 'mana 2' },
    bite: { damage: '1d6', inflicts: ['poison'], chance: 40 },
    club: { damage: '2d6 + power' },
    jab: { damage: '1d6 + power' },
  },
  fighter: {
    you: { health: 30, has: ['mail'], tactics },
    mage: { health: 22, mana: 9, speed: 2, attacks: ['jab', 'fire', 'mend'], has: ['ring'], tactics },
    guard: { health: 26, attacks: ['jab', 'smash', 'guard'], tactics },
    thief: { health: 18, speed: 4, damage: '1d8', tactics },
    rat: { health: 14, speed: 3, attacks: ['bite'], weak: ['fire'] },
    toad: { health: 24, resists: ['fire'] },
    ogre: { health: 60, armor: 1, attacks: ['club', 'lunge'], has: ['rage'] },
  },
});

function benchSimulation(): void {
  const [, goblins] = REFERENCE[REFERENCE.length - 1];
  const rows: [name: string, written: Written, fights: number, most?: number][] = [
    ['goblin fight, against a bare loop', goblins, 200_000, 10],
    ['four against four, against the same loop', partyBattle('random'), 10_000],
    ['four against four with a shrewd party, likewise', partyBattle('shrewd'), 100],
  ];
  const micros = (each: number): string => `${(each * 1000).toFixed(2)} µs`;
  for (const [name, written, fights, most] of rows) {
    const time = bestTimes(
      { bare: () => bareGoblins(MILLION), ours: () => finish(oddsOf(written, { fights })) },
      ROUNDS,
    );
    compare(`A simulated ${name}`, micros, time.ours / fights, time.bare / MILLION, most);
  }
  console.log(`  (The bare loop wins ${bareGoblins(MILLION).toFixed(3)} of its fights.)`);
}

function benchReference(): void {
  const best = { best: true };
  const duels = [...GAMEBOOK.map(([duel]) => duel), [0, 24, 24, 12] satisfies (typeof GAMEBOOK)[0][0]];
  const rows: [string, Written, SequenceRequest][] = [
    ...REFERENCE.map(([name, written]): [string, Written, SequenceRequest] => [name, written, {}]),
    ['a rat and a toad, best', RAT_AND_TOAD, best],
    ...duels.map((duel): [string, Written, SequenceRequest] => [
      `gamebook ${duel.join(' ')}, best`,
      gamebookDuel(...duel),
      best,
    ]),
  ];
  const jobs = rows.map(([name, written, request]) => [name, () => finish(oddsOf(written, request))]);
  const time = bestTimes<string>({ bare: () => bareLoop(MILLION), ...Object.fromEntries(jobs) }, ROUNDS);
  for (const [name] of rows) compare(`Exact, ${name}, against a million bare brawls`, ms, time[name], time.bare, 1);
}

function benchGrowth(name: string, sizes: [Written, Written], request: SequenceRequest): void {
  const [small, large] = sizes.map((written) => (): Work<SequenceOdds> => oddsOf(written, request));
  const states = { small: 0, large: 0 };
  const time = bestTimes({
    small: () => (states.small = finish(small()).states ?? 0),
    large: () => (states.large = finish(large()).states ?? 0),
  });
  const growth = states.large / states.small;
  const most = Math.round(growth * MOST_TIME_PER_GROWTH * 10) / 10;
  compare(`${name}, at ${growth.toFixed(1)} times the states`, ms, time.large, time.small, most);
  compare('Its memory', (size) => `${size.toFixed(1)} MB`, memoryHeld(large()), memoryHeld(small()), most);
}

/** A fight that is only just too big is the slowest to refuse. */
function benchRefusal(name: string, written: Written, budget: Budget): void {
  const { setup, game } = battleGame(written);
  function* refuse(): Work<void> {
    try {
      yield* solveSequence(firstFightOf([{ ruleset: game.ruleset, setup }]), 1, true, budget);
    } catch (error) {
      if (error instanceof OverBudget) return;
      throw error;
    }
    throw new Error(`${name} was solved, and so is no test of a refusal.`);
  }
  const time = bestTimes({ bare: () => bareLoop(MILLION / 10), ours: () => finish(refuse()) }, ROUNDS);
  const label = `Refusing ${name} at ${budget.states.toLocaleString('en')} states, against 100,000 bare brawls`;
  compare(label, ms, time.ours, time.bare);
  console.log(`  (It held ${memoryHeld(refuse()).toFixed(0)} MB.)`);
}

export async function benchBattleOdds(): Promise<void> {
  console.log(`Odds of battles (CPU time, best of ${ROUNDS})`);
  benchSimulation();
  benchReference();
  console.log('Growth of exact odds (CPU time, best of 5)');
  const trolls: [Written, Written] = [trollAndRat(14, 10), trollAndRat(42, 32)];
  benchGrowth('A gamebook duel, best', [gamebookDuel(0, 24, 24, 12), gamebookDuel(0, 70, 70, 12)], { best: true });
  benchGrowth('A troll and a rat', trolls, {});
  benchGrowth('A troll and a rat, best', trolls, { best: true });
  const crowd: Written = { fight: 'you, 3 ally vs 4 wolf', fighter: { you: {}, ally: {}, wolf: {} } };
  for (const budget of [QUICK_BUDGET, FULL_BUDGET]) {
    benchRefusal('a duel of 130 Stamina', gamebookDuel(0, 130, 130, 12), budget);
    benchRefusal('four against four', crowd, budget);
  }
}
