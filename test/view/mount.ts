import { afterEach } from 'vitest';
import { sayFrom } from '../../src/kernel/words';
import { NarrationBox } from '../../src/modules/narration/narration-box';
import { StateLine, TargetLinks } from '../../src/modules/prose/state-line';
import { Stage } from '../../src/modules/stage/stage';
import type { Action, FightPage } from '../../src/view/fight-page';
import { mountFight } from '../../src/view/mount-fight';
import { uiWords } from '../../src/view/words';

afterEach(() => document.body.replaceChildren());

export const action = (id: string, run = () => {}): Action => ({ id, label: id, run });

export function mount(page: FightPage) {
  const root = document.body.appendChild(document.createElement('div'));
  const draw = mountFight(root, sayFrom(uiWords), { Stage, NarrationBox, StateLine, TargetLinks });
  draw(page);
  const all = (selector: string) => [...root.querySelectorAll<HTMLElement>(selector)];
  return {
    root,
    draw,
    all,
    texts: (selector: string) => all(selector).map((element) => element.textContent),
    button: (text: string) => all('button').find((button) => button.textContent!.startsWith(text))!,
  };
}
