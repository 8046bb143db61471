/** The tactics that do not look ahead. */
import type { Tactics } from '../../../kernel/tactics';
import { rulebookOf } from '../definitions/compile-rulebook';
import type { BattleEvent } from '../events';
import { choiceIn } from '../options';
import type { Maneuver } from '../rulebook';
import { repertoire } from '../turn/usable';
import type { View } from '../types';
import { weighOptions } from './aim';
import { avoidingWaste } from './thrifty';

const byWeight = ({ on, costs, supply, weight }: Maneuver): number => (on && (costs.length || supply) ? 0 : weight);

export const random: Tactics<View, BattleEvent> = avoidingWaste({
  weigh: ({ config, state, seat }, options) => weighOptions(rulebookOf(config), state, seat ?? 0, options, byWeight),
});

/** Takes the first usable maneuver that follows `after` in its user's list, going round. */
function firstUsable({ config, state, seat }: View, options: readonly string[], after: string): number[] {
  const book = rulebookOf(config);
  const usable = options.flatMap((option) => choiceIn(book, option)?.maneuver ?? []);
  const all = repertoire(book, state, state.fighters[seat ?? 0]);
  const start = all.findIndex(({ id }) => id === after) + 1;
  const wanted = [...all.slice(start), ...all, ...usable].find((maneuver) => usable.includes(maneuver));
  return weighOptions(book, state, seat ?? 0, options, (maneuver) => Number(maneuver === wanted));
}

export const inOrder: Tactics<View, BattleEvent> = avoidingWaste({
  weigh: (view, options) => firstUsable(view, options, ''),
});

export const cycle: Tactics<View, BattleEvent> = avoidingWaste({
  weigh: (view, options) => firstUsable(view, options, view.state.fighters[view.seat ?? 0].lastUsed),
});
