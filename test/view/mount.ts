import { afterEach } from 'vitest';
import { builtInRegistry } from '../../src/built-in';
import { sayFrom } from '../../src/kernel/words';
import type { Action, FightPage } from '../../src/view/fight-page';
import { fightPartsOf } from '../../src/view/fight-props';
import { mountFight } from '../../src/view/mount-fight';
import { uiWords } from '../../src/view/words';

afterEach(() => document.body.replaceChildren());

export const action = (id: string, run = () => {}): Action => ({ id, label: id, run });

export function mount(page: FightPage) {
  const root = document.body.appendChild(document.createElement('div'));
  const draw = mountFight(root, sayFrom(uiWords), fightPartsOf(builtInRegistry().modules));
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
