import type { Tactics } from '../../kernel/tactics';
import { readPick } from './pick';
import type { Event, View } from './types';

/** A stance and one target uniformly and, in one round of three, one legal power. */
export const random: Tactics<View, Event, unknown> = {
  weigh({ phase, own }, options) {
    if (phase === 'level') return options.map((option) => Number(option !== 'later'));
    if (own) return options.map((option) => Number((option === 'reroll') === own.powers.includes('reroll')));

    const picks = options.map(readPick);
    // By target, as Disarm is legal against only some.
    const legalPowers: number[] = [];
    for (const { stance, targets, powers } of picks) {
      legalPowers[targets[0]] = (legalPowers[targets[0]] ?? 0) + Number(stance === 'defend' && powers.length === 1);
    }
    return picks.map(({ targets, powers }) => {
      const count = legalPowers[targets[0]];
      if (targets.length > 1 || powers.length > 1) return 0;
      return powers.length ? 1 / count : count ? 2 : 3;
    });
  },
};
