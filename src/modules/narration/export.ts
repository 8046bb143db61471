import type { App } from '../../play/app';
import { headlineOf } from '../../play/fight/exits';
import { readableLog } from '../../play/fight/log';
import { withTypingKept } from '../../play/fight/players-words';
import type { Line, SavedEntry, SavedFight } from '../../play/saving/format';
import type { Action } from '../../view/fight-page';
import { ACCOUNT_FORMATS, writeAccount, type Account } from './write-account';

/** The round that an entry starts. An entry that completes none belongs to the next to be completed, unless it opens the fight. */
function roundOpenedAt(log: SavedEntry[], place: number, unfinished: number): number {
  const isOpening = ({ number, turn }: SavedEntry): boolean => number <= 1 && !turn;
  const before: SavedEntry | undefined = log[place - 1];
  if (isOpening(log[place]) || (before && !before.turn && !isOpening(before))) return 0;
  return log.slice(place).find(({ turn }) => turn)?.turn ?? unfinished;
}

export function accountOf(app: App, fight: SavedFight): Account {
  const log = readableLog(app, withTypingKept(fight));
  const paragraphOf = (line: Line): string =>
    line.html ? app.host.plainText(line).trim() + (line.figure ? ` (${line.figure})` : '') : (line.fact ?? '');
  return {
    title: fight.people.map(({ name }) => name).join(app.say('fight.versus')),
    rounds: log.map(({ lines, summary, told }, place) => {
      const turn = roundOpenedAt(log, place, fight.result ? 0 : fight.match.state.turns + 1);
      return {
        heading: turn ? app.say('fight.round', { turn }) : undefined,
        prose: told ? [told] : lines.map(paragraphOf),
        facts: summary,
      };
    }),
    ending: headlineOf(app, fight),
  };
}

/** `account` is read at the click, so that words still in the narration box are included. */
export function exportActions(
  app: App,
  account: () => Account,
  notify: (message: string) => void,
  file: string = 'fight',
): Action[] {
  return ACCOUNT_FORMATS.flatMap((format) => {
    const text = (): string => writeAccount(account(), format);
    return [
      {
        id: `copy-${format.name}`,
        label: app.say('fight.copy', { format: format.name }),
        run: () =>
          void copyText(text()).then((copied) => notify(app.say(copied ? 'fight.copied' : 'fight.not-copied'))),
      },
      {
        id: `download-${format.name}`,
        label: app.say('fight.download', { format: format.name }),
        run: () => downloadText(`${file}.${format.extension}`, text()),
      },
    ];
  });
}

const DOWNLOAD_GRACE_MS = 10_000;

/** Resolves to whether it worked. */
async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A story in a frame, as on itch.io, is often denied the clipboard, but may still copy a selection.
    const focused = document.activeElement as HTMLElement | null;
    const box = Object.assign(document.createElement('textarea'), { value: text, className: 'haymaker-hidden' });
    focused?.after(box);
    box.select();
    const copied = document.execCommand?.('copy');
    box.remove();
    focused?.focus();
    return Boolean(copied);
  }
}

function downloadText(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/plain;charset=utf-8' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}
