import { messageOf } from '../src/core/mistake';
import bracketStyles from '../src/ui/bracket/bracket.css';
import { h } from '../src/ui/dom';
import formStyles from '../src/ui/forms/forms.css';
import { styles } from '../src/ui/styles';
import { agree } from './agree';
import { api } from './api';
import { createfighter } from './createfighter';
import { fight } from './fight';
import { clearStageOnLeaving } from './fight/stage';
import { fighter } from './fighter';
import { addMacro, hasMacro, passageText, storySetup } from './host';
import type { MacroContext } from './host-types';
import { maneuver } from './maneuver';
import { prematch } from './prematch';
import { followHistory } from './saving/moment';
import { settingvote } from './settingvote';
import { tournament } from './tournament';

const MACROS: Record<string, (context: MacroContext) => void> = {
  fighter,
  fight,
  maneuver,
  tournament,
  createfighter,
  prematch,
  settingvote,
  agree,
};

/** StoryInit runs after the short names are claimed, because it needs them. So what it will define is read from its text. */
function isTaken(name: string): boolean {
  const definition = new RegExp(`(<<widget\\s+|Macro\\.add\\(\\s*)["'\`]?${name}["'\`\\s>]`);
  return hasMacro(name) || definition.test(passageText('StoryInit'));
}

export function install(): void {
  storySetup().haymaker = api;
  followHistory();
  clearStageOnLeaving();

  // Ahead of the story's own styles, so that those win.
  const style = h('style', { id: 'style-haymaker' }, styles + formStyles + bracketStyles);
  document.head.insertBefore(style, document.getElementById('style-story'));

  for (const [name, run] of Object.entries(MACROS)) {
    const handler = (context: MacroContext): void => {
      try {
        run(context);
      } catch (error) {
        context.error(messageOf(error));
      }
    };
    addMacro(`haymaker-${name}`, handler, () => isTaken(name) || addMacro(name, handler));
  }
}
