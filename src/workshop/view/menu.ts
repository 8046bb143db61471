import { h, patch, view } from '../../view/dom';
import { bringIn, showRecipes } from './bring-in';
import { openDialog } from './dialog';
import type { MenuParts } from './menu-parts';
import { button, note } from './parts';
import { showWaysOut } from './ways-out';

const KEYS = [
  ['Ctrl+Space', 'lists what can be typed here'],
  ['Ctrl+Enter', 'plays the passage that the cursor is in'],
  ['F8', 'goes to the next mistake'],
  ['Ctrl+F', 'finds and replaces'],
  ['Ctrl+Z', 'undoes the last edit, tuning or added file'],
  ['Tab', 'takes a suggestion, or leaves the editor'],
];

function showHelp({ assets, draft }: MenuParts): void {
  openDialog('Help', [
    note(
      'A line that starts with :: names a passage. Fighters are defined in StoryInit. Your work is kept in this browser, and is sent nowhere.',
    ),
    view(
      'dl',
      {},
      KEYS.map(([key, does]) => [view('dt', {}, view('kbd', {}, key)), view('dd', {}, does)]),
    ),
    note('On a Mac, use Cmd with Enter, F and Z.'),
    note(
      `The story runs in SugarCube ${(draft().format ?? assets.format).version}. The prose of the recipes is model-written.`,
    ),
    view('details', {}, view('summary', {}, 'Licences'), view('pre', {}, assets.notices)),
  ]);
}

/** The buttons at the top of the page. */
export function mountMenu(parts: MenuParts): void {
  const picker = h('input', { type: 'file', multiple: true, hidden: true });
  picker.onchange = () => {
    if (picker.files?.length) void bringIn([...picker.files], parts);
    picker.value = '';
  };
  const opening = { 'aria-haspopup': 'dialog' };
  patch(
    parts.layout.menu,
    button('Recipes', () => showRecipes(parts), opening),
    button('Open', () => picker.click(), {
      title: 'A story published from Twine, or Twee, .js and .css files. You can drop them here too.',
    }),
    button('Take it out', () => showWaysOut(parts), { ...opening, class: 'primary' }),
    button('Help', () => showHelp(parts), opening),
    picker,
  );
}
