import type { Options } from '../../../src/kernel/options';
import { staged, type Written } from './support';

/** With no roll to hit, a test gives only the dice that it is about. */
const SURE = { ruleset: { sure: { like: 'battle', roll: '50' } }, options: { rules: 'sure' } };
export const IDLE = { health: 50, attacks: ['rest'] };

export function against(you: Options, more: Partial<Written> = {}, ...faces: number[]) {
  return staged(
    {
      fight: 'you vs rat',
      ...SURE,
      ...more,
      options: { ...SURE.options, ...more.options },
      maneuver: { rest: { target: 'self' }, ...more.maneuver },
      fighter: { rat: IDLE, ...more.fighter, you: { health: 20, ...you } },
    },
    ...faces,
  );
}

export const using = (move: Options, more: Partial<Written> = {}, you: Options = {}) =>
  against({ attacks: ['move', 'rest'], ...you }, { ...more, maneuver: { move, ...more.maneuver } });
