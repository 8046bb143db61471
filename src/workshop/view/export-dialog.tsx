import { h } from 'preact';
import { messageOf } from '../../kernel/mistake';
import { linkPack } from '../../packing/link';
import { unusedStrings } from '../../packing/pick-modules';
import { isPrivate } from '../../twee/story';
import { addIfid } from '../draft/add-ifid';
import { storyOf } from '../draft/draft';
import { passageAt, splitTwee } from '../draft/split-twee';
import { copyText, downloadStory, downloadTwee } from '../draft/take-out';
import { cautionOf } from './mistakes-panel';
import { openDialog } from './dialog';
import type { MenuParts } from './layout';
import { note } from './parts';

export function showExportDialog({ assets, editor, layout, draft, findings, strings }: MenuParts): void {
  const copy = async (what: string, text: string): Promise<void> => {
    if (await copyText(text)) return layout.announce(`Copied ${what}.`);
    const box = <textarea readonly rows={6} aria-label={`The text of ${what}`} value={text} />;
    openDialog('Copy it by hand', [note('The browser did not let the workshop copy it. It is selected below.'), box]);
    const field = document.querySelector<HTMLTextAreaElement>('dialog textarea');
    field?.focus();
    field?.select();
  };
  const announceSaved = (file: string, ...more: (string | undefined)[]): void =>
    layout.announce([`Downloaded ${file}.`, ...more].filter(Boolean).join(' '));
  const saveStory = (isForTwine: boolean): void => {
    const caution = cautionOf(findings());
    try {
      const ifid = addIfid(draft());
      if (ifid) editor.amend(ifid);
      announceSaved(downloadStory(draft(), assets, isForTwine), caution, ifid && 'Its IFID is now in StoryData.');
    } catch (error) {
      openDialog('The story cannot be built', [note(messageOf(error)), note('Mend that, or download the Twee.')]);
    }
  };
  const copyStrings = async (): Promise<void> => {
    try {
      const json = await strings(unusedStrings(assets.kit, storyOf(draft())));
      if (!json) throw new Error('The story has not been read yet.');
      await copy('the strings', `setup.haymaker.strings = ${json};\n`);
    } catch (error) {
      openDialog('The strings cannot be listed', [note(messageOf(error))]);
    }
  };
  const hasNotes = splitTwee(draft().text).some(({ passage }) => passage && isPrivate(passage));
  const notes = hasNotes ? ' Passages tagged Twine.private are in its source, though not in play.' : '';
  const passage = passageAt(editor.text(), editor.cursor());
  const tags = passage?.tags.length ? `, and give it the tags: ${passage.tags.join(' ')}` : '';
  const copyPassage = passage && {
    label: `Copy the passage "${passage.name}"`,
    about: `The one that the cursor is in. In Twine, paste it into a passage of that name${tags}.`,
    pick: () => void copy(`"${passage.name}"`, passage.text),
  };
  openDialog('Take it out', <div ref={(box) => box?.append(layout.caution)} />, [
    {
      label: 'Download the story',
      about: `One page that plays, with as much of the pack as it uses.${notes}`,
      pick: () => saveStory(false),
    },
    {
      label: 'Download it for Twine',
      about: 'The same with the whole pack and its test panel. In Twine, choose Library, then Import.',
      pick: () => saveStory(true),
    },
    ...(copyPassage ? [copyPassage] : []),
    {
      label: 'Copy the pack',
      about: 'In Twine, paste it at the top of Story JavaScript.',
      pick: () => void copy('the pack', linkPack(assets.kit)),
    },
    {
      label: 'Copy the strings',
      about:
        'To translate. Paste them into a passage tagged script, or in Twine into Story JavaScript, after the pack.',
      pick: () => void copyStrings(),
    },
    {
      label: 'Download the Twee',
      about: 'The text as it stands, without the pack.',
      pick: () => announceSaved(downloadTwee(draft()), cautionOf(findings())),
    },
  ]);
}
