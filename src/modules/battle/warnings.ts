import { STEADY_DICE } from '../../character/scope';
import { rulebookOf } from './definitions/compile-rulebook';
import { forecast } from './forecast';
import { seatFighters } from './start';
import { repertoire } from './turn/usable';
import type { Config } from './types';

/** Whether no maneuver of this side's can take Health from anyone on the other, as things stand at the start. */
function isHarmless(config: Config, side: number): boolean {
  const { book, state } = seatFighters(config, STEADY_DICE);
  return state.fighters.every((fighter, actor) => {
    if (fighter.side !== side) return true;
    return [...repertoire(book, state, fighter), ...book.kinds[fighter.kind].reactions].every((maneuver) => {
      if (maneuver.show || maneuver.effects.some(({ worth }) => worth.canWin)) return false;
      return state.fighters.every(
        (other, target) =>
          other.side === side || !forecast({ book, state, pair: [actor, target], maneuver, answeredHarm: 0 }).mean,
      );
    });
  });
}

export function warnings(config: Config): string[] {
  const { asks, statuses, field } = rulebookOf(config);
  // The story's variables, or a status that comes and goes, may change all that.
  const isFixed = !asks.length && ![...statuses.values()].some(({ when, damage }) => when || damage);
  const fix = 'Raise a damage, or lower what stops it.';
  return [
    ...config.idle,
    ...field.flatMap((rule) => rule.warnings?.(seatFighters(config, STEADY_DICE)) ?? []),
    ...(isFixed && !field.some(({ canWin }) => canWin) && isHarmless(config, 0)
      ? [`The reader's side cannot hurt the other, so this fight cannot be won. ${fix}`]
      : []),
  ];
}
