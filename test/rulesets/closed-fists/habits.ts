import { seededDice } from '../../../src/core/dice';
import { drawWeighted, seedStream } from '../../../src/core/stream';
import type { Tactics } from '../../../src/core/tactics';
import { closedFists as rules } from '../../../src/rulesets/closed-fists';
import { TECHNIQUE_IDS } from '../../../src/rulesets/closed-fists/techniques';
import type { Config, Event, View } from '../../../src/rulesets/closed-fists/types';

export type Player = Tactics<View, Event, unknown>;

/** The place of each round's Hand among the dice left, from the lowest. */
const ORDERS = {
  'high, middle, low': [2, 1],
  'high, low, middle': [2, 0],
  'middle, high, low': [1, 1],
  'middle, low, high': [1, 0],
  'low, high, middle': [0, 1],
  'low, middle, high': [0, 0],
};

/** When the technique is used. */
const TIMINGS: Record<string, (view: View, face: number) => boolean> = {
  never: () => false,
  'at once': () => true,
  'from round 2': (view) => view.turns > 0,
  'from round 3': (view) => view.turns > 1,
  'on a low die': (_view, face) => face < 4,
  'on a 4': (_view, face) => face === 4,
};

function habit(technique: string, order: number[], timing: (view: View, face: number) => boolean): Player {
  function choose(view: View, options: readonly string[]) {
    if (!view.own) return technique;
    if (options.includes('call')) return 'call';
    const { pool, hand } = view.own;
    const ranked = pool.map((_, place) => place).sort((a, b) => pool[a] - pool[b]);
    const place = ranked[order[view.turns] ?? 0];
    const play = `play:${place}`;
    const wanted = timing(view, hand || pool[place])
      ? [`${play}:cheat:${ranked[0]}:6`, `${play}:${technique}`, 'juke', 'rebuke']
      : [];
    return [...wanted, play, 'challenge', 'pass', options[0]].find((option) => options.includes(option));
  }
  return {
    weigh(view, options) {
      const chosen = choose(view, options);
      return options.map((option) => Number(option === chosen));
    },
  };
}

/** Every technique, with every order of play and every timing. Each calls out any cheat that it spots. */
export const HABITS = TECHNIQUE_IDS.flatMap((technique) =>
  Object.entries(ORDERS).flatMap(([orderName, order]) =>
    Object.entries(TIMINGS).map(([timingName, timing]) => ({
      name: `${technique}; ${orderName}; ${timingName}`,
      player: habit(technique, order, timing),
    })),
  ),
);

/** The first player's share of wins, and the mean number of rounds. */
export function simulate(
  players: Player[],
  matches: number,
  seed: string,
  techniques: Config['techniques'] = [null, null],
) {
  const config = { techniques, spectators: false };
  const dice = seededDice(seedStream(seed, 'dice'));
  const minds = seedStream(seed, 'minds');
  let wins = 0;
  let rounds = 0;
  for (let match = 0; match < matches; match++) {
    const memories: unknown[] = [null, null];
    const emit = (event: Event) =>
      players.forEach((player, seat) => (memories[seat] = player.observe?.(memories[seat], event, seat) ?? null));
    const state = rules.start(config, dice, emit);
    while (!rules.outcome(config, state)) {
      const choices: string[] = [];
      for (const seat of rules.waitingOn(config, state)) {
        const options = rules.options(config, state, seat);
        const weigh = () => players[seat].weigh(rules.view(config, state, seat), options, memories[seat]);
        choices[seat] = options[options.length > 1 ? drawWeighted(minds, weigh()) : 0];
      }
      rules.resolve(config, state, choices, dice, emit);
    }
    wins += Number(rules.outcome(config, state)!.winner === 0);
    rounds += state.turns;
  }
  return { wins: wins / matches, rounds: rounds / matches };
}
