/** The ways in which a story comes into the workshop: a recipe, or files that are picked or dropped. */
import { ChangeSet, Text } from '@codemirror/state';
import { Mistake } from '../../kernel/mistake';
import type { TableText } from '../../tables/table';
import { isDelimited, isWorkbook } from '../../tables/table-file';
import type { StoryFormat } from '../../twee/sugarcube-format';
import { addTables } from '../draft/add-tables';
import { titleOf, type Draft } from '../draft/draft';
import { joinPassages } from '../draft/join-passages';
import { classifyTwee, openFiles } from '../draft/open-files';
import { withNotesAsPassage } from '../draft/split-twee';
import { downloadTwee } from '../draft/take-out';
import { openDialog, type Entry } from './dialog';
import type { MenuParts } from './layout';
import { note } from './parts';
import { offerTables, openTable, showFailure, withKinds } from './table-dialogs';

/** Asks first, unless nothing would be lost. */
function offerToLoad(next: Draft, { draft, load, storage, layout }: MenuParts): void {
  const open = (): void => {
    load(next);
    layout.announce(`Opened "${titleOf(next.text)}".`);
  };
  if (draft().untouched) return open();
  const replace = (): void => {
    storage.save('replaced', draft());
    open();
  };
  const older = storage.load('replaced');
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
  const { assets, storage } = parts;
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
  const old = storage.load('replaced');
  const back = old && {
    label: `Bring back "${titleOf(old.text)}"`,
    about: 'Your own work, as you last replaced it.',
    pick: () => offerToLoad(old, parts),
  };
  openDialog('Recipes', note('Each is a whole story to play and change.'), back ? [back, ...entries] : entries);
}

function useFormat(format: StoryFormat, { draft, load, layout }: MenuParts): void {
  load({ ...draft(), format });
  layout.announce(`The story now runs in SugarCube ${format.version}.`);
}

const MOST_NAMED = 5;

function listOf(names: string[]): string {
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  return new Intl.ListFormat('en-GB').format([...names.slice(0, MOST_NAMED), ...more]);
}

/** Scripts and styles join the story. It asks first if they would replace a passage, or if there are other passages. */
function offerToJoin(next: Draft, files: File[], parts: MenuParts): void {
  const { draft, editor, layout } = parts;
  const what = listOf(files.map(({ name }) => name));
  const added = withNotesAsPassage(next.text, what);
  const join = (): void => {
    if (next.format) useFormat(next.format, parts);
    // Worked out again, as another tab may have changed the text while the question was open.
    const { changes } = joinPassages(draft().text, added);
    if (changes.length) editor.change(changes);
    layout.announce(changes.length ? `Added ${what} to the story.` : `The story already has ${what}.`);
  };
  const { replaced } = joinPassages(draft().text, added);
  const isOnlyCode = classifyTwee(next.text) === 'code';
  if (isOnlyCode && !replaced.length) return join();
  const lost = replaced.length ? `This replaces your ${listOf(replaced.map((name) => `"${name}"`))}.` : undefined;
  const alone = { label: 'Open it as a story of its own', pick: () => offerToLoad(next, parts) };
  openDialog(
    'Add to your story?',
    note(`You opened ${what}, which can join "${titleOf(draft().text)}".`),
    [{ label: 'Add it to the story', about: lost, pick: join }, ...(isOnlyCode ? [] : [alone])],
    'Cancel',
  );
}

/** A story that came with tables, as one text. */
function withTablesIn(twee: string, tables: TableText[], { assets }: MenuParts): string {
  const { changes } = addTables(twee, tables, assets.macroOptions);
  return ChangeSet.of(changes, twee.length)
    .apply(Text.of(twee.split('\n')))
    .toString();
}

const isTable = ({ name }: File): boolean => isDelimited(name) || isWorkbook(name);

export async function importFiles(files: File[], parts: MenuParts): Promise<void> {
  try {
    const tables = await Promise.all(files.filter(isTable).map(openTable));
    if (tables.length === files.length) return withKinds(tables, (texts) => offerTables(texts, parts));
    const { text, format } = await openFiles(files.filter((file) => !isTable(file)));
    if (text !== undefined && classifyTwee(text) === 'story') {
      const load = (texts: TableText[]): void =>
        offerToLoad({ text: withTablesIn(text, texts, parts), format, untouched: true }, parts);
      withKinds(tables, load);
    } else if (tables.length) throw new Mistake('Open tables by themselves, or with the whole of their story.');
    else if (text !== undefined) offerToJoin({ text, format, untouched: true }, files, parts);
    else if (format) useFormat(format, parts);
  } catch (error) {
    showFailure(error);
  }
}

/** A drag that has sent no event for this long has left the page. */
const DRAG_MS = 600;

const holdsFiles = ({ dataTransfer }: DragEvent): boolean => Boolean(dataTransfer?.types.includes('Files'));

/** Takes files dropped on the page. The function it returns covers the story's frame, which would take them. */
export function watchDrops(onDrop: (files: File[]) => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const uncover = (): void => document.body.removeAttribute('data-dropping');
  const cover = (): void => {
    clearTimeout(timer);
    document.body.toggleAttribute('data-dropping', true);
    timer = setTimeout(uncover, DRAG_MS);
  };
  addEventListener('dragover', (event) => holdsFiles(event) && (event.preventDefault(), cover()));
  addEventListener('drop', (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    uncover();
    if (event.dataTransfer?.files.length) onDrop([...event.dataTransfer.files]);
  });
  return cover;
}
