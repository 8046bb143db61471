import type { App } from '../src/play/app';
import type { Call } from '../src/play/call';
import { checkFight, openFight } from '../src/play/fight/open-fight';
import { notInPack } from '../src/play/left-out';
import type { MacroPlace } from '../src/play/outlet';

export function fight(app: App, _call: Call, place: MacroPlace): void {
  const panel = app.host.isTestMode() && document.createElement('div');
  place.showFights(['fight'], (written, revealedIn) => {
    const call = checkFight(app, written);
    if (panel) {
      panel.textContent = notInPack('The test panel').message;
      for (const module of app.modules) module.testPanel?.(app, panel, call);
    }
    return openFight(app, call, revealedIn);
  });
  if (panel) place.append(panel);
}
