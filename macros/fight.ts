import { checkFight, openFight } from '../src/play/fight/open-fight';
import type { SugarCubeApp } from '../src/sugarcube/host';
import { mountFights } from '../src/sugarcube/mount';
import { showPanel } from '../src/modules/test-panel/panel';
import type { MacroContext } from '../src/sugarcube/types';

export function fight(app: SugarCubeApp, context: MacroContext): void {
  const { host } = app;
  const panel = document.createElement('div');
  mountFights(app, context, 'fight', (written, revealedIn) => {
    const call = checkFight(app, written);
    if (host.isTestMode()) showPanel(app, panel, call);
    return openFight(app, call, revealedIn);
  });
  if (host.isTestMode()) context.output.appendChild(panel);
}
