import { creationQuestions } from '../src/modules/forms/create-fighter';
import type { SugarCubeApp } from '../src/sugarcube/host';
import { mountForm } from '../src/sugarcube/mount';
import type { MacroContext } from '../src/sugarcube/types';

export function createfighter(app: SugarCubeApp, context: MacroContext): void {
  mountForm(app, context, 'createfighter', creationQuestions);
}
