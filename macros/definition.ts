import { define } from '../src/play/define';
import type { Kind } from '../src/play/kinds';
import { readCall } from '../src/sugarcube/arguments';
import type { SugarCubeApp } from '../src/sugarcube/host';
import type { MacroContext } from '../src/sugarcube/types';
import { unsettledOptions } from '../src/sugarcube/unsettled';

/** `<<maneuver>>`, `<<stat>>`, `<<status>>`, `<<gear>>` and `<<ruleset>>` differ only in their tables. */
export const definition =
  (kind: Kind) =>
  (app: SugarCubeApp, context: MacroContext): void => {
    const call = readCall(app, kind, context.args.raw);
    define(app, kind, call.ids[0], call.options, unsettledOptions(app.host.startUp, call, context));
  };
