import { messageOf } from '../src/core/mistake';
import { styles } from '../src/ui/styles';
import { agree } from './agree';
import { api } from './api';
import { fight } from './fight';
import { clearStageOnLeaving } from './fight/stage';
import { fighter } from './fighter';
import { addMacro, hasMacro, storySetup } from './host';
import type { MacroContext } from './host-types';
import { maneuver } from './maneuver';
import { followHistory } from './saving/moment';

const MACROS: Record<string, (context: MacroContext) => void> = { fighter, fight, maneuver, agree };

export function install(): void {
  storySetup().haymaker = api;
  followHistory();
  clearStageOnLeaving();

  // Ahead of the story's own styles, so that those win.
  const style = Object.assign(document.createElement('style'), { id: 'style-haymaker', textContent: styles });
  document.head.insertBefore(style, document.getElementById('style-story'));

  for (const [name, run] of Object.entries(MACROS)) {
    const handler = (context: MacroContext): void => {
      try {
        run(context);
      } catch (error) {
        context.error(messageOf(error));
      }
    };
    addMacro(`haymaker-${name}`, handler, () => hasMacro(name) || addMacro(name, handler));
  }
}
