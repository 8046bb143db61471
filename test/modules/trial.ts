import { builtInRegistry } from '../../src/built-in';
import type { Tactics } from '../../src/kernel/tactics';
import { prepareFight } from '../../src/odds/prepared-fight';
import { simulate } from '../../src/odds/simulate';
import { finish } from '../../src/odds/slices';
import { setupOf } from './setup';

const catalog = builtInRegistry().catalog;

/** A fixed way to play. */
export interface Habit {
  name: string;
  tactics: Tactics;
}

/** Tactics that take the first of the `wanted` options that is legal, or else the first legal one. */
export function preferring<View>(wanted: (view: View) => string[]): Tactics {
  return {
    weigh(view, options) {
      const chosen = wanted(view as View).find((option) => options.includes(option)) ?? options[0];
      return options.map((option) => Number(option === chosen));
    },
  };
}

/** The first player's chances over seeded fights. A player is tactics, or the name of built-in ones. */
export function trial(
  rules: string,
  players: (Tactics | string)[],
  fights: number,
  seed: string,
  fighters: Record<string, unknown>[] = players.map(() => ({})),
) {
  const ruleset = catalog[rules];
  const tactics = players.map((player) => (typeof player === 'string' ? ruleset.tactics![player] : player) as Tactics);
  return finish(simulate(prepareFight(ruleset, setupOf(ruleset, fighters)), tactics, { fights, seed }));
}
