import { readCall } from './arguments';
import { defineManeuver } from './definitions';
import type { MacroContext } from './host-types';

export function maneuver(context: MacroContext): void {
  const { ids, options } = readCall('maneuver', context.args.raw);
  defineManeuver(ids[0], options);
}
