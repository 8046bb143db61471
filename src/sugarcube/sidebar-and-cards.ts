/** The parts of the page that show a fighter, and are not the fight: the story's sidebar, cards and screens. */
import { messageOf } from '../kernel/mistake';
import { closestTo, makeElement } from '../view/dom';
import { hasPassage, showPassageIn } from './globals/passages';
import { on } from './globals/runtime';
import { variables } from './globals/state';
import { unwatchedTimeout } from './history/timers';

export interface SidebarAndCards {
  /** Calls `draw` whenever a fighter may have changed, for as long as `root` is on the page. */
  keepDrawn(root: HTMLElement, draw: () => void): void;
  /** `variablesChanged` has the story's own sidebar run again too. */
  redrawSidebarAndCards(variablesChanged: boolean): void;
}

const LOOK_MS = 250;
const NOT_A_PANE = 'a,button,area,img,image,audio,video,source,track,.passage,.passage *';

function redrawSidebar(): void {
  if (hasPassage('StoryCaption')) showPassageIn(document.getElementById('story-caption'), 'StoryCaption');
  for (const pane of document.querySelectorAll<HTMLElement>('[data-passage]')) {
    const { passage = '' } = pane.dataset;
    if (!pane.matches(`html,body,${NOT_A_PANE}`) && !pane.querySelector('.passage') && hasPassage(passage))
      showPassageIn(pane, passage);
  }
}

const isOnPage = (root: HTMLElement): boolean => root.isConnected && !root.closest('.passage-out');

/** Variables that cannot be written out are not followed. */
function variablesAsText(): string {
  try {
    return JSON.stringify(variables());
  } catch {
    return '';
  }
}

export function watchSidebarAndCards(): SidebarAndCards {
  const cards = new Map<HTMLElement, () => void>();
  /** The variables at the last look. Undefined while there is nothing to keep drawn. */
  let seen: string | undefined;

  /** Not while a passage runs: its cards have yet to be put on the page. */
  function forgetGone(): void {
    for (const root of cards.keys()) if (!isOnPage(root)) cards.delete(root);
  }

  function redrawCards(): void {
    for (const [root, draw] of [...cards]) {
      try {
        if (isOnPage(root)) draw();
      } catch (error) {
        root.replaceChildren(makeElement('span', { class: 'error' }, messageOf(error)));
      }
    }
  }

  /** Nothing tells of a variable that a timer or a script has set. Looking takes at most a hundredth of the time. */
  function lookForChanges(): void {
    forgetGone();
    const [before, start] = [seen, performance.now()];
    seen = cards.size ? variablesAsText() : undefined;
    if (seen === undefined) return;
    unwatchedTimeout(lookForChanges, Math.max(LOOK_MS, (performance.now() - start) * 100));
    if (seen !== before) redrawCards();
  }

  on(':passageend', () => {
    forgetGone();
    redrawCards();
  });
  // Any link may change a bound variable. This runs after the link's own handler. A fight or a screen sees to its own.
  document.addEventListener('click', (event) => {
    if (closestTo(event, 'a,button,input') && !closestTo(event, '.haymaker,.hm-screen')) redrawCards();
  });
  return {
    keepDrawn(root, draw) {
      cards.set(root, draw);
      if (seen === undefined) unwatchedTimeout(lookForChanges, LOOK_MS);
      seen ??= '';
    },
    redrawSidebarAndCards(variablesChanged) {
      if (variablesChanged) redrawSidebar();
      redrawCards();
    },
  };
}
