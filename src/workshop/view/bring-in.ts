import { messageOf } from '../../core/mistake';
import { titleOf, type Draft } from '../draft/draft';
import { openFiles } from '../draft/open-files';
import { downloadTwee } from '../draft/take-out';
import { openDialog, type Entry } from './dialog';
import type { MenuParts } from './menu-parts';
import { note } from './parts';

/** Asks first, unless nothing would be lost. */
function offerToLoad(next: Draft, { draft, load, shelf, layout }: MenuParts): void {
  const open = (): void => {
    load(next);
    layout.announce(`Opened "${titleOf(next.text)}".`);
  };
  if (draft().untouched) return open();
  const replace = (): void => {
    shelf.keep('replaced', draft());
    open();
  };
  const older = shelf.take('replaced');
  const atRisk = older && older.text !== next.text && older.text !== draft().text && `"${titleOf(older.text)}"`;
  const discarding = { label: 'Drop my changes', about: `${atRisk} stays under Recipes.`, pick: open };
  openDialog(
    'Replace your work?',
    note(`You have changed "${titleOf(draft().text)}". Opening "${titleOf(next.text)}" takes its place.`),
    [
      {
        label: 'Download mine, then replace it',
        about: 'As a Twee file, which you can open here again.',
        pick: () => (downloadTwee(draft()), atRisk ? open() : replace()),
      },
      ...(atRisk ? [discarding] : []),
      {
        label: 'Replace it',
        about: atRisk ? `It waits under Recipes in place of your earlier ${atRisk}, which is then lost.` : undefined,
        pick: replace,
      },
    ],
    'Keep my work',
  );
}

export function showRecipes(parts: MenuParts): void {
  const { assets, shelf } = parts;
  const starter = {
    title: titleOf(assets.starter),
    about: 'The battle that the workshop opens on.',
    text: assets.starter,
  };
  const entries = [starter, ...assets.recipes].map(({ title, about, text }): Entry => ({
    label: title,
    about,
    pick: () => offerToLoad({ text, untouched: true }, parts),
  }));
  const old = shelf.take('replaced');
  const back = old && {
    label: `Bring back "${titleOf(old.text)}"`,
    about: 'Your own work, as you last replaced it.',
    pick: () => offerToLoad(old, parts),
  };
  openDialog('Recipes', note('Each is a whole story to play and change.'), back ? [back, ...entries] : entries);
}

export async function bringIn(files: File[], parts: MenuParts): Promise<void> {
  try {
    const { text, format } = await openFiles(files);
    if (text !== undefined) return offerToLoad({ text, format, untouched: true }, parts);
    parts.load({ ...parts.draft(), format });
    parts.layout.announce(`The story now runs in SugarCube ${format?.version}.`);
  } catch (error) {
    openDialog('That could not be opened', [note(messageOf(error)), note('Your work is as it was.')]);
  }
}
