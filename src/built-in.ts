import './modules';
import type { OptionTable } from './kernel/options';
import { createRegistry, type Registry } from './play/app';
import { macroTables } from './play/tables';

/** Every module, for code that runs outside a story. */
export const builtInRegistry = (): Registry => createRegistry();

/** By macro, the options that it takes before a story has defined anything. */
export const builtInOptions = (): Record<string, OptionTable> =>
  Object.fromEntries(Object.entries(macroTables(builtInRegistry())).map(([macro, { options }]) => [macro, options]));
