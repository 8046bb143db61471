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
  const hasScreen = (): boolean => [...cards.keys()].some((root) => root.matches('.hm-screen'));
  /** The variables as the screens show them. Undefined while there is no screen. */
  let shown: string | undefined;
  let hasPassageEnded = false;

  /** Not while a passage runs: its cards have yet to be put on the page. */
  function forgetGone(): void {
    for (const root of cards.keys()) if (!isOnPage(root)) cards.delete(root);
  }

  function redrawCards(): void {
    if (shown !== undefined) shown = variablesAsText();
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
    if (!hasScreen()) return void (shown = undefined);
    const start = performance.now();
    const hasChanged = variablesAsText() !== shown;
    unwatchedTimeout(lookForChanges, Math.max(LOOK_MS, (performance.now() - start) * 100));
    if (hasChanged) redrawCards();
  }

  on(':passageend', () => {
    hasPassageEnded = true;
    forgetGone();
    redrawCards();
  });
  addEventListener('click', () => (hasPassageEnded = false), true);
  // Any link may change a bound variable. This runs after the link's own handler. A fight or a screen sees to its own.
  document.addEventListener('click', (event) => {
    if (!closestTo(event, 'a,button,input') || closestTo(event, '.haymaker,.hm-screen')) return;
    // A link that led on has had them drawn already.
    if (!hasPassageEnded || shown === undefined || shown !== variablesAsText()) redrawCards();
  });
  return {
    keepDrawn(root, draw) {
      cards.set(root, draw);
      if (shown !== undefined || !hasScreen()) return;
      shown = variablesAsText();
      unwatchedTimeout(lookForChanges, LOOK_MS);
    },
    redrawSidebarAndCards(variablesChanged) {
      if (variablesChanged) redrawSidebar();
      redrawCards();
    },
  };
}
