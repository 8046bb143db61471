import { agreedVerb } from '../src/sugarcube/agreed-verb';
import type { SugarCubeApp } from '../src/sugarcube/host';
import type { MacroContext } from '../src/sugarcube/types';

/** `<<agree "swing">>`, `<<agree "grin" target>>`, or with both forms `<<agree "bist" "ist">>`. */
export function agree(app: SugarCubeApp, context: MacroContext): void {
  context.output.appendChild(document.createTextNode(agreedVerb(context.args.raw, app.host.currentGrammar())));
}
