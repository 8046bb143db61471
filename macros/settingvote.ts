import { voteQuestions } from '../src/modules/forms/setting-vote';
import type { SugarCubeApp } from '../src/sugarcube/host';
import { mountForm } from '../src/sugarcube/mount';
import type { MacroContext } from '../src/sugarcube/types';

export function settingvote(app: SugarCubeApp, context: MacroContext): void {
  mountForm(app, context, 'settingvote', voteQuestions);
}
