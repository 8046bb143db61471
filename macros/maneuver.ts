import { readArguments } from './arguments';
import { defineManeuver } from './definitions';
import type { MacroContext } from './host-types';
import { catalog } from './registry';
import { macroTables } from './tables';

export function maneuver(context: MacroContext): void {
  const { ids, options } = readArguments(context.args.raw, macroTables(catalog).maneuver);
  defineManeuver(ids[0], options);
}
