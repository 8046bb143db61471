import { openSkillCheck } from '../src/modules/acts/skill-check';
import { readCall } from '../src/sugarcube/arguments';
import type { SugarCubeApp } from '../src/sugarcube/host';
import { mount } from '../src/sugarcube/mount';
import type { MacroContext } from '../src/sugarcube/types';

export function skillcheck(app: SugarCubeApp, context: MacroContext): void {
  const call = readCall(app, 'skillcheck', context.args.raw);
  mount(app, context, call, ['answers'], () => openSkillCheck(app, call));
}
