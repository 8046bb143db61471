import { messageOf } from '../../core/mistake';
import { h } from '../../ui/dom';
import { copyText, downloadStory, downloadTwee } from '../draft/take-out';
import { passageAt } from '../editor/passage-at';
import { openDialog } from './dialog';
import type { MenuParts } from './menu-parts';
import { note } from './parts';

export function showWaysOut({ assets, editor, layout, draft }: MenuParts): void {
  const copy = async (what: string, text: string): Promise<void> => {
    if (await copyText(text)) return layout.announce(`Copied ${what}.`);
    const box = h('textarea', { readonly: true, rows: 6, 'aria-label': `The text of ${what}` }, text);
    openDialog('Copy it by hand', [note('The browser did not let the workshop copy it. It is selected below.'), box]);
    box.focus();
    box.select();
  };
  const save = (download: () => string): void => {
    try {
      layout.announce(`Downloaded ${download()}.`);
    } catch (error) {
      openDialog('The story cannot be built', [note(messageOf(error)), note('Mend that, or download the Twee.')]);
    }
  };
  const passage = passageAt(editor.text(), editor.cursor());
  const tags = passage?.tags.length ? `, and give it the tags: ${passage.tags.join(' ')}` : '';
  const copyPassage = passage && {
    label: `Copy the passage "${passage.name}"`,
    about: `The one that the cursor is in. In Twine, paste it into a passage of that name${tags}.`,
    pick: () => void copy(`"${passage.name}"`, passage.text),
  };
  openDialog('Take it out', undefined, [
    {
      label: 'Download the story',
      about: 'One page that plays, with the pack in it. In Twine, choose Library, then Import.',
      pick: () => save(() => downloadStory(draft(), assets)),
    },
    ...(copyPassage ? [copyPassage] : []),
    {
      label: 'Copy the pack',
      about: 'In Twine, paste it at the top of Story JavaScript.',
      pick: () => void copy('the pack', assets.pack),
    },
    {
      label: 'Download the Twee',
      about: 'The text as it stands, without the pack.',
      pick: () => save(() => downloadTwee(draft())),
    },
  ]);
}
