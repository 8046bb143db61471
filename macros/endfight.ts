import { endFight } from '../src/modules/acts/end-fight';
import { readCall } from '../src/sugarcube/arguments';
import type { SugarCubeApp } from '../src/sugarcube/host';
import type { MacroContext } from '../src/sugarcube/types';

export function endfight(app: SugarCubeApp, context: MacroContext): void {
  const { ids, options } = readCall(app, 'endfight', context.args.raw);
  endFight(app, ids[0], options);
}
