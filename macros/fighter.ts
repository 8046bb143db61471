import { readArguments } from './arguments';
import { defineFighter } from './definitions';
import type { MacroContext } from './host-types';
import { catalog } from './registry';
import { macroTables } from './tables';

export function fighter(context: MacroContext): void {
  const { ids, options } = readArguments(context.args.raw, macroTables(catalog).fighter);
  defineFighter(ids[0], options);
}
