import { define } from '../src/play/define';
import { readCall } from '../src/sugarcube/arguments';
import type { SugarCubeApp } from '../src/sugarcube/host';
import type { MacroContext } from '../src/sugarcube/types';
import { unsettledOptions } from '../src/sugarcube/unsettled';

export function interrupt(app: SugarCubeApp, context: MacroContext): void {
  const call = readCall(app, 'interrupt', context.args.raw);
  const label = call.links.show?.label;
  define(
    app,
    'interrupt',
    call.ids[0],
    { ...(label && { label }), ...call.options },
    unsettledOptions(app.host.startUp, call, context),
  );
}
