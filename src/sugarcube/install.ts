import { messageOf } from '../kernel/mistake';
import { inspectionTools } from '../modules/test-panel/tools';
import { apiOf } from '../play/api';
import type { Haymaker } from '../play/api-types';
import { createApp } from '../play/app';
import type { InspectionTools } from '../tools/story/running-story';
import { h } from '../view/dom';
import { guardPresses } from '../view/presses';
import { styles } from '../view/styles';
import { addMacros } from './globals/markup';
import { storySetup } from './globals/runtime';
import { createHost, type SugarCubeApp } from './host';
import type { MacroContext } from './types';

/** `setup.haymaker`. */
export type InstalledApi = Haymaker & { tools: InspectionTools };

export type MacroHandler = (app: SugarCubeApp, context: MacroContext) => void;

export function install(macros: Record<string, MacroHandler>): void {
  const app: SugarCubeApp = createApp(createHost(() => app));
  storySetup().haymaker = Object.assign(apiOf(app), { tools: inspectionTools(app) });

  // Ahead of the story's own styles, so that those win.
  const style = h('style', { id: 'style-haymaker' }, styles);
  document.head.insertBefore(style, document.getElementById('style-story'));
  guardPresses();

  const guarded =
    (run: MacroHandler) =>
    (context: MacroContext): void => {
      try {
        run(app, context);
      } catch (error) {
        context.error(messageOf(error));
      }
    };
  addMacros('haymaker-', Object.fromEntries(Object.entries(macros).map(([name, run]) => [name, guarded(run)])));
}
