import { messageOf } from '../../kernel/mistake';
import { h, patch } from '../../view/dom';

interface Cast {
  actor: string;
  target: string;
}

export interface Previewer {
  passages: string[];
  fighters: string[];
  /** Whom a passage starts with, by its place in `passages`. */
  castOf(index: number): Cast;
  /** The HTML of each variant. */
  linesOf(index: number, cast: Cast): string[];
}

const LABEL = 'display:inline-flex;flex-direction:column;max-width:100%;margin:0 .8em .5em 0';

/** Three lists, for the passage, the actor and the target, over the lines that they give. */
export function previewForm({ passages, fighters, castOf, linesOf }: Previewer): HTMLElement {
  const list = (names: string[], onchange: () => void): HTMLSelectElement =>
    h(
      'select',
      { onchange, style: 'max-width:100%;min-height:2.75em' },
      names.map((name) => h('option', { value: name }, name)),
    );
  const lines = h('ul', { class: 'haymaker-preview', 'aria-live': 'polite', style: 'margin:0;padding-left:1.2em' });
  const show = (): void => {
    try {
      const shown = linesOf(passage.selectedIndex, { actor: actor.value, target: target.value });
      patch(
        lines,
        shown.map((html) =>
          html ? Object.assign(h('li'), { innerHTML: html }) : h('li', {}, h('i', {}, 'Empty just now.')),
        ),
      );
    } catch (error) {
      patch(lines, h('li', {}, messageOf(error)));
    }
  };
  const choose = (): void => {
    ({ actor: actor.value, target: target.value } = castOf(passage.selectedIndex));
    show();
  };
  const [passage, actor, target] = [list(passages, choose), list(fighters, show), list(fighters, show)];
  choose();
  const fields = Object.entries({ Passage: passage, Actor: actor, Target: target });
  return h(
    'div',
    {},
    fields.map(([label, field]) => h('label', { style: LABEL }, label, field)),
    lines,
  );
}
