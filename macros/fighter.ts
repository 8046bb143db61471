import { defineFighter } from '../src/play/fight/define-fighter';
import { readCall } from '../src/sugarcube/arguments';
import type { SugarCubeApp } from '../src/sugarcube/host';
import type { MacroContext } from '../src/sugarcube/types';
import { unsettledOptions } from '../src/sugarcube/unsettled';

export function fighter(app: SugarCubeApp, context: MacroContext): void {
  const call = readCall(app, 'fighter', context.args.raw);
  defineFighter(app, call.ids[0], call.options, unsettledOptions(app.host.startUp, call, context));
}
