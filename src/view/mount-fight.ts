import type { Say } from '../kernel/words';
import { boardView, castOf } from './board';
import { actionButton } from './button';
import { controlsView, isMenu } from './controls';
import { actOut, cuesOf } from './cues';
import { h, mark, patch, view, type Child } from './dom';
import { modeOf, type Drawing, type Opened } from './drawing';
import { pressFightKey } from './fight-keys';
import type { FightPage } from './fight-page';
import { createFitter } from './fitting/fitter';
import { shownScreen } from './hiding';
import { createLog } from './log';
import { createNarration } from './narration';
import { glossView, moreAction, sheetView, toolsView } from './sheets';
import { stateLineView } from './state-line';

const FIRST_CONTROL = ':is(.haymaker-choices, .haymaker-actions) button:not([aria-disabled], [hidden])';

function legendView({ screen, ending }: FightPage): Child {
  const lines = !ending && screen.legend?.map((line) => view('span', {}, line, ' '));
  return lines && view('span', { class: 'hm-legend' }, lines);
}

/** Which fighters the choices are aimed at, for a screen reader whose focus is on the choices. */
function aimOf({ page, say }: Drawing): string {
  const names = page.people.filter((_, seat) => page.screen.cards[seat]?.target?.picked).map(({ name }) => name);
  return `${say('ui.targets')} ${names.join(say('ui.prose.comma'))}`;
}

/** Turns `root` into the fight's screen. The function it returns draws a page, changing only what differs. */
export function mountFight(root: HTMLElement, say: Say): (page: FightPage) => void {
  const log = createLog(say('ui.log'));
  const main = h('div', { class: 'hm-main' });
  const spoken = h('span', { class: 'haymaker-hidden', 'aria-live': 'polite' });
  const account = h('div', { class: 'hm-account' });
  const fitter = createFitter(root, main, log, drawAccount);
  const narrationView = createNarration(say);
  let drawing: Drawing | undefined;
  let pressed = false;

  /** Only the fitter knows whether the log is cut short, so it draws this part again when that changes. */
  function drawAccount(): void {
    if (!drawing) return;
    const offersMore = !drawing.prose && (fitter.isCut() || drawing.opened.log);
    patch(account, log.element, offersMore && actionButton(moreAction(drawing)), glossView(drawing));
  }

  function render(next: Drawing): void {
    const focused = root.contains(document.activeElement) && document.activeElement;
    const sheetBefore = drawing?.opened.sheet;
    const { page, prose, opened } = (drawing = next);
    mark(root, {
      rules: page.rules,
      look: prose ? 'prose' : 'panel',
      narrated: !!page.narration,
      mode: modeOf(page),
      result: page.ending?.verdict,
    });
    mark(main, { cast: castOf(page), menu: isMenu(page), open: opened.sheet ? 'sheet' : opened.log && 'log' });
    drawAccount();
    patch(
      main,
      prose ? [account, stateLineView(next)] : [boardView(next), account],
      controlsView(next),
      sheetView(next),
    );
    patch(
      root,
      fitter.gauge,
      main,
      toolsView(next),
      view('div', { class: 'hm-notice', 'aria-live': 'polite' }, page.notice),
      page.narration && narrationView(page.narration, prose),
      legendView(page),
      spoken,
    );
    if (!opened.sheet) fitter.fit([isMenu(page), page.showDice, page.people.length].join(), !!opened.log);

    const find = (selector: string): HTMLElement | null => root.querySelector(selector);
    if (opened.sheet && opened.sheet !== sheetBefore) find('.hm-sheet-body')?.focus({ preventScroll: true });
    else if (focused && (!root.contains(focused) || focused.closest('[hidden]'))) {
      const opener = sheetBefore && find(`[data-action=${sheetBefore}]`);
      (opener || find(FIRST_CONTROL) || log.element).focus({ preventScroll: true });
    }
  }

  function open(changes: Opened): void {
    if (!drawing) return;
    render({ ...drawing, opened: { ...drawing.opened, ...changes } });
    if (changes.sheet) fitter.bringIntoView();
  }

  root.classList.add('haymaker');
  // SugarCube's passage area is a live region, which would read out every changed figure.
  root.setAttribute('aria-live', 'off');
  root.addEventListener('click', ({ target }) => (pressed = !(target as Element).closest('.hm-narration')), true);
  root.addEventListener('keydown', (event) => {
    if (drawing) pressFightKey(drawing, event);
    if (drawing && event.defaultPrevented && event.key.startsWith('Arrow')) patch(spoken, aimOf(drawing));
  });

  return (given) => {
    const page = { ...given, screen: shownScreen(given) };
    const before = drawing;
    const isNews = log.draw(page.log, page.showDice, page.people.length);
    const movedOn =
      !before || isNews || modeOf(page) !== modeOf(before.page) || page.screen.prompt !== before.page.screen.prompt;
    const isActed = before && isNews && !(before.page.ending && !page.ending);
    const cues = isActed ? cuesOf(before.page.screen.cards, page.screen.cards, page.blows ?? []) : [];
    const prose = page.look === 'prose';
    render({ page, say, prose, open, opened: movedOn ? {} : before.opened });
    if (!movedOn) return;
    if (pressed) fitter.bringIntoView();
    pressed = false;
    actOut(root, cues, say);
  };
}
