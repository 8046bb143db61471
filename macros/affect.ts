import { affectFighter } from '../src/modules/acts/affect';
import { readCall } from '../src/sugarcube/arguments';
import type { SugarCubeApp } from '../src/sugarcube/host';
import type { MacroContext } from '../src/sugarcube/types';

export function affect(app: SugarCubeApp, context: MacroContext): void {
  const { ids, options } = readCall(app, 'affect', context.args.raw);
  affectFighter(app, ids[0], options);
}
