import { messageOf } from '../../src/core/mistake';
import { say } from '../registry';
import { recording } from '../saving/moment';
import { Damage, repairSaved } from '../saving/saved';

/** Shows why a fight cannot go on. For a damaged save it offers to drop the `damaged` fields and `retry`. */
export function showTrouble(root: HTMLElement, error: unknown, damaged: string[], retry: () => void): void {
  const message = Object.assign(document.createElement('p'), { textContent: messageOf(error) });
  message.setAttribute('role', 'alert');
  const sheet = Object.assign(document.createElement('div'), { className: 'haymaker-sheet haymaker-trouble' });
  sheet.append(message);
  if (error instanceof Damage) {
    const onclick = (): void => {
      recording(() => repairSaved(...damaged));
      retry();
    };
    const properties = { type: 'button', className: 'haymaker-button', textContent: say('fight.start-again'), onclick };
    sheet.append(Object.assign(document.createElement('button'), properties));
  } else {
    message.className = 'error';
  }
  root.replaceChildren(sheet);
}
