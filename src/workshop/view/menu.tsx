import { h, render } from 'preact';
import { importFiles, showRecipes } from './import-dialogs';
import { openDialog } from './dialog';
import type { MenuParts } from './layout';
import { note } from './parts';
import { panelId } from './tabs';
import { showExportDialog } from './export-dialog';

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
    <dl>
      {KEYS.map(([key, does]) => [
        <dt>
          <kbd>{key}</kbd>
        </dt>,
        <dd>{does}</dd>,
      ])}
    </dl>,
    note('On a Mac, use Cmd with Enter, F and Z.'),
    note(
      `The story runs in SugarCube ${(draft().format ?? assets.format).version}. The prose of the recipes is model-written.`,
    ),
    <details>
      <summary>Licences</summary>
      <pre>{assets.notices}</pre>
    </details>,
  ]);
}

/** The buttons at the top of the page. */
export function mountMenu(parts: MenuParts): void {
  const { menu } = parts.layout;
  function onPick({ currentTarget: picker }: { currentTarget: HTMLInputElement }): void {
    if (picker.files?.length) void importFiles([...picker.files], parts);
    picker.value = '';
  }
  const openable = 'A story published from Twine, or Twee, .js, .css and .csv files. You can drop them here too.';
  render(
    [
      <button type="button" aria-haspopup="dialog" onClick={() => showRecipes(parts)}>
        Recipes
      </button>,
      <button type="button" title={openable} onClick={() => menu.querySelector('input')?.click()}>
        Open
      </button>,
      <button type="button" aria-controls={panelId('Playtest')} onClick={parts.openPlaytest}>
        Playtest
      </button>,
      <button type="button" aria-haspopup="dialog" class="primary" onClick={() => showExportDialog(parts)}>
        Take it out
      </button>,
      <button type="button" aria-haspopup="dialog" onClick={() => showHelp(parts)}>
        Help
      </button>,
      <input type="file" multiple hidden onChange={onPick} />,
    ],
    menu,
  );
}
