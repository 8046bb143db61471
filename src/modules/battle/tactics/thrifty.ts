import type { Tactics } from '../../../kernel/tactics';
import { rulebookOf } from '../definitions/compile-rulebook';
import type { BattleEvent } from '../events';
import { isIdle, isWaste } from '../options';
import { FLEE } from '../turn/act';
import type { View } from '../types';

/** The same tactics, kept from what can do nothing. If that is everything, they try a foe for free, or wait. */
export const avoidingWaste = (tactics: Tactics<View, BattleEvent>): Tactics<View, BattleEvent> => ({
  ...tactics,
  weigh(view, options, memory) {
    const book = rulebookOf(view.config);
    const without = (test: typeof isIdle): string[] =>
      options.filter((option) => !test(book, view.state, view.seat ?? 0, option));
    const useful = without(isIdle);
    if (useful.length === options.length) return tactics.weigh(view, options, memory);
    const kept = useful.some((option) => option !== FLEE) ? useful : without(isWaste);
    const weights = tactics.weigh(view, kept, memory);
    return options.map((option) => weights[kept.indexOf(option)] ?? 0);
  },
});
