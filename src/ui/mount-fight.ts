import type { Say } from '../core/words';
import { cardView } from './card';
import { actionButton, controlsView, isMenu, legendView } from './controls';
import { patch, view } from './dom';
import type { FightPage } from './fight-page';
import { createLog } from './log';
import { createNarration } from './narration';
import { part } from './part';
import { guardPresses } from './presses';
import { stageView } from './stage';

/** Turns `root` into the fight's screen. The function it returns draws a page, changing only what differs. */
export function mountFight(root: HTMLElement, say: Say): (page: FightPage) => void {
  const log = createLog(say('ui.log'));
  const narrationView = createNarration(say);
  let situation = '';
  let health: number[] = [];

  root.classList.add('haymaker');
  // SugarCube's passage area is a live region, which would read out every changed figure.
  root.setAttribute('aria-live', 'off');
  guardPresses(root, () => situation);

  return (page) => {
    const { screen, handover, ending, narration } = page;
    const focused = root.contains(document.activeElement) && document.activeElement;
    const mode = ending ? 'ending' : handover ? 'handover' : page.watching ? 'watching' : 'choosing';
    situation = [mode, handover?.message, page.tools.map(({ id }) => id)].join();

    const before = health;
    health = screen.cards.map(({ meters }) => meters[0]?.value ?? 0);
    const changes = health.map((value, seat) => value - (before[seat] ?? value));

    for (const [name, value] of Object.entries({ rules: page.rules, mode, result: ending?.verdict })) {
      if (value === undefined) root.removeAttribute(`data-${name}`);
      else if (root.dataset[name] !== value) root.dataset[name] = value;
    }
    log.draw(page.log, page.showDice);
    patch(
      root,
      view(
        'div',
        {
          class: 'hm-board',
          'data-cast': health.length > 4 ? 'crowd' : health.length > 2 ? 'few' : 'pair',
          'data-menu': isMenu(screen),
        },
        part('status', screen.status),
        health.length < 3 && stageView(page, changes, say),
        view(
          'div',
          { class: 'hm-cards' },
          changes.map((change, seat) => cardView(page, seat, change, say)),
        ),
        log.element,
        !handover &&
          !!screen.notes?.length &&
          part('notes', part('label', say('ui.secret')), ' ', screen.notes.join(' ')),
        view(
          'div',
          { class: 'hm-prompt', 'aria-live': 'polite', 'aria-atomic': true },
          ending?.headline ?? handover?.message ?? screen.prompt,
        ),
      ),
      // A long menu would push the rules that explain it out of sight.
      isMenu(screen) && legendView(page, 'above'),
      view('div', { class: 'hm-controls' }, controlsView(page, say)),
      narration && narrationView(narration),
      !isMenu(screen) && legendView(page, 'below'),
      view('div', { class: 'hm-notice', 'aria-live': 'polite' }, page.notice),
      view(
        'div',
        { class: 'hm-tools' },
        page.tools.map((tool) => actionButton(tool)),
      ),
    );

    if (focused && !root.contains(focused)) {
      (root.querySelector<HTMLElement>('.hm-controls button:not([aria-disabled])') ?? log.element).focus();
    }
  };
}
