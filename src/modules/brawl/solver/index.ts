import type { Solvable } from '../../../kernel/solvable';
import type { Config, Maneuver, State, View } from '../brawl-types';
import { branches, situationKey } from '../exchange';
import { usesLeft } from '../usable-maneuvers';

/** By seat, the maneuvers that can still be used at some point. */
function usable(config: Config, state: State): Maneuver[][] {
  return config.fighters.map(({ attacks, defenses }, seat) =>
    [...attacks, ...defenses]
      .map((id) => config.maneuvers[id])
      .filter((maneuver) => (!maneuver.when || state.facts[maneuver.when]) && usesLeft(state, seat, maneuver) >= 1),
  );
}

function situations(config: Config, state: State): number {
  const maneuvers = usable(config, state);
  const all = maneuvers.flat();
  const moves = all.some((maneuver) => ('push' in maneuver && maneuver.push) || ('step' in maneuver && maneuver.step));
  // A penalty is gone after the next attack, so only the attacker has one, unless somebody has to stand firm.
  const [first, second] = maneuvers.map(
    (own) => new Set([0, ...own.map((maneuver) => ('penalty' in maneuver ? maneuver.penalty : 0))]).size,
  );
  const mayHold = maneuvers.some((own) => own.every(({ kind, uses, supply }) => kind === 'defense' || uses || supply));
  let count = (moves ? 2 * config.room + 1 : 1) * (mayHold ? 2 * first * second : first + second);
  maneuvers.forEach((own, seat) => {
    for (const maneuver of own) if (maneuver.uses) count *= usesLeft(state, seat, maneuver) + 1;
  });
  for (const supply of new Set(all.map((maneuver) => maneuver.supply))) {
    if (supply) count *= Math.floor(state.facts[supply]) + 1;
  }
  return count;
}

export const solvable: Solvable<Config, State, View> = {
  obstacle: (config, state) =>
    usable(config, state).some((own) => own.some(({ kind }) => kind === 'item')) ? 'a fighter can heal' : undefined,
  situations,
  key: situationKey,
  health: (state) => state.health,
  branches,
  recall: (view) => ({ config: view.config, state: view, seat: view.seat ?? 0 }),
};
