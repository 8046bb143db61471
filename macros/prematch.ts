import { prematchQuestions } from '../src/modules/forms/prematch';
import type { SugarCubeApp } from '../src/sugarcube/host';
import { mountForm } from '../src/sugarcube/mount';
import type { MacroContext } from '../src/sugarcube/types';

export function prematch(app: SugarCubeApp, context: MacroContext): void {
  mountForm(app, context, 'prematch', prematchQuestions);
}
