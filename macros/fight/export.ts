import { ACCOUNT_FORMATS, writeAccount, type Account } from '../../src/account/write-account';
import type { Action } from '../../src/ui/fight-page';
import { copyText, downloadText } from '../../src/account/share';
import { plainText } from '../flavor/line';
import { say } from '../registry';
import { headlineOf } from './headline';
import { withTypingKept } from './narration';
import type { SavedFight } from './saved-fight';

export function accountOf(fight: SavedFight): Account {
  return {
    title: fight.people.map(({ name }) => name).join(say('fight.versus')),
    rounds: withTypingKept(fight).log.map(({ turn, lines, summary, told }) => ({
      heading: turn ? say('fight.round', { turn }) : undefined,
      prose: told ? [told] : lines.map(plainText),
      facts: summary,
    })),
    ending: headlineOf(fight),
  };
}

/** `account` is read at the click, so that words still in the narration box are included. */
export function exportActions(account: () => Account, notify: (message: string) => void): Action[] {
  return ACCOUNT_FORMATS.flatMap((format) => {
    const text = (): string => writeAccount(account(), format);
    return [
      {
        id: `copy-${format.name}`,
        label: say('fight.copy', { format: format.name }),
        run: () => void copyText(text()).then((copied) => notify(say(copied ? 'fight.copied' : 'fight.not-copied'))),
      },
      {
        id: `download-${format.name}`,
        label: say('fight.download', { format: format.name }),
        run: () => downloadText(`fight.${format.extension}`, text()),
      },
    ];
  });
}
