/** The parts of the page that show a fighter, and are not the fight: the story's sidebar, and `<<fightercard>>`. */
import { messageOf } from '../kernel/mistake';
import { makeElement } from '../view/dom';
import { hasPassage, showPassageIn } from './globals/passages';
import { on } from './globals/runtime';

export interface SidebarAndCards {
  /** Calls `draw` whenever a fighter may have changed, for as long as `root` is on the page. */
  keepDrawn(root: HTMLElement, draw: () => void): void;
  /** `variablesChanged` has the story's own sidebar run again too. */
  redrawSidebarAndCards(variablesChanged: boolean): void;
}

const NOT_A_PANE = 'a,button,area,img,image,audio,video,source,track,.passage,.passage *';

function redrawSidebar(): void {
  if (hasPassage('StoryCaption')) showPassageIn(document.getElementById('story-caption'), 'StoryCaption');
  for (const pane of document.querySelectorAll<HTMLElement>('[data-passage]')) {
    const { passage = '' } = pane.dataset;
    if (!pane.matches(`html,body,${NOT_A_PANE}`) && !pane.querySelector('.passage') && hasPassage(passage))
      showPassageIn(pane, passage);
  }
}

export function watchSidebarAndCards(): SidebarAndCards {
  let cards: { root: HTMLElement; draw(): void }[] = [];

  function redrawCards(): void {
    cards = cards.filter(({ root }) => root.isConnected && !root.closest('.passage-out'));
    for (const { root, draw } of cards) {
      try {
        draw();
      } catch (error) {
        root.replaceChildren(makeElement('span', { class: 'error' }, messageOf(error)));
      }
    }
  }

  on(':passageend', redrawCards);
  // Any link may change a bound variable. This runs after the link's own handler, and a fight sees to its own.
  document.addEventListener('click', ({ target }) => {
    if (cards.length && target instanceof Element && target.closest('a,button,input') && !target.closest('.haymaker'))
      redrawCards();
  });
  return {
    keepDrawn: (root, draw) => void cards.push({ root, draw }),
    redrawSidebarAndCards(variablesChanged) {
      if (variablesChanged) redrawSidebar();
      if (cards.length) redrawCards();
    },
  };
}
