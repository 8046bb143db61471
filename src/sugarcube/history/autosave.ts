/** The story's autosave. All of its tabs share it, so a tab stops writing it once another has, until the reader chooses. */
import type { App } from '../../play/app';
import { makeElement } from '../../view/dom';
import type { Action } from '../../view/fight-page';
import { messageView } from '../../view/sheet';
import {
  autosavesHere,
  autosavesOnShowing,
  hasAutosave,
  loadAutosave,
  newestAutosave,
  pauseAutosave,
  writeAutosave,
  type AutosaveEntry,
} from '../globals/autosave';
import { on } from '../globals/runtime';
import { inEveryTab, inThisTab } from '../globals/storage';

/** Names the latest autosave: for all tabs, and as this tab last knew it. */
const STAMP = 'haymaker.autosave';

/** Returns the function that brings the autosave up to date. */
export function createAutosaver(app: () => App): () => void {
  /** The one that this visit has made by itself, which its later turns replace. */
  let ownEntry: AutosaveEntry | undefined;
  let notice: HTMLElement | undefined;

  /** A tab that has just opened starts from whatever is there. */
  function isOvertaken(): boolean {
    const [latest, known] = [inEveryTab.get(STAMP) ?? '', inThisTab.get(STAMP)];
    if (known === null) inThisTab.set(STAMP, latest);
    return known !== null && latest !== '' && known !== latest;
  }

  function noteWritten(): void {
    const stamp = `${Date.now()} ${performance.now()}`;
    for (const store of [inEveryTab, inThisTab]) store.set(STAMP, stamp);
    ownEntry = newestAutosave();
  }

  function write(): void {
    if (!autosavesHere() || warnsOfOtherTab()) return;
    writeAutosave(ownEntry);
    noteWritten();
  }

  function warnsOfOtherTab(): boolean {
    if (!hasAutosave() || !isOvertaken()) return false;
    if (notice?.isConnected) return true;
    const { say } = app();
    const answer = (id: string, then: () => void): Action => ({
      id,
      label: say(`ask.other-tab.${id}`),
      run() {
        notice?.remove();
        inThisTab.set(STAMP, inEveryTab.get(STAMP));
        ownEntry = undefined;
        then();
      },
    });
    const question = messageView(say('ask.other-tab'), [answer('load', loadAutosave), answer('keep', write)]);
    notice = makeElement('div', { class: 'haymaker-sheet haymaker-notice', role: 'alert' }, question);
    document.body.prepend(notice);
    return true;
  }

  // SugarCube makes its own autosave between these two events.
  let resume: (() => void) | undefined;
  on(':passagedisplay', () => (resume ??= warnsOfOtherTab() ? pauseAutosave() : undefined));
  on(':passageend', () => {
    ownEntry = undefined;
    if (autosavesOnShowing()) noteWritten();
    resume?.();
    resume = undefined;
  });
  addEventListener('storage', warnsOfOtherTab);
  return write;
}
