/** A person is asked before a press that cannot be taken back. A script's `click()` acts at once. */
import type { Action } from '../../view/fight-page';
import type { App } from '../app';
import { hasNarration } from './players-words';
import { loadFight } from './saved-fight';
import type { ShownFight } from './shown-fight';

/** `topic` is the key of the question's words. `more` are further buttons, such as the exports. */
export function askToConfirm(app: App, shown: ShownFight, topic: string, run: () => void, more: Action[] = []): void {
  if (!app.host.isPersonPressing()) return run();
  const close = (): void => shown.change(() => (shown.question = undefined));
  const goOn = (): void => {
    shown.question = undefined;
    run();
  };
  const actions = [
    { id: 'cancel', label: app.say(`${topic}.no`), run: close },
    { id: 'confirm', label: app.say(`${topic}.yes`), run: goOn },
    ...more,
  ];
  shown.change(() => (shown.question = { message: app.say(topic), actions }));
}

export function exportsOf(app: App, shown: ShownFight): Action[] {
  const notify = (message: string): void => shown.change(() => (shown.notice = message));
  return app.modules.flatMap((module) => module.exportFight?.(app, shown.fight, notify) ?? []);
}

/** An ending's button drops the fight, and with it whatever the players have written by the time it is pressed. */
export function confirmIfNarrated(app: App, shown: ShownFight, action: Action): Action {
  const run = (): void =>
    hasNarration(loadFight(app, shown.plan.key))
      ? askToConfirm(app, shown, 'ask.words', action.run, exportsOf(app, shown))
      : action.run();
  return { ...action, run };
}
