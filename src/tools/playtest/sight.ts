/** Whether a reader could see an element. */
import { attempt } from '../attempt';
import type { PageWindow } from './watch-page';

export type Sight = (element: Element) => boolean;

const hides = ({ display, visibility }: CSSStyleDeclaration): boolean => display === 'none' || visibility === 'hidden';

/** For a page with no layout. Working out a style is slow there, so that is done only where some rule might hide. */
export function sightByRules(window: PageWindow): Sight {
  let hiders: string[] | undefined;
  const findHiders = (): string[] =>
    [...window.document.querySelectorAll<HTMLStyleElement>('style#style-story,style:not([id^="style-"])')]
      .flatMap(({ sheet }) => [...(sheet?.cssRules ?? [])])
      .flatMap((rule) => (isStyleRule(rule) && hides(rule.style) ? rule.selectorText : []));
  return (element) => {
    hiders ??= findHiders();
    for (let at: Element | null = element; at; at = at.parentElement) {
      const each = at;
      const mayHide =
        each.hasAttribute('hidden') ||
        /none|hidden/.test(each.getAttribute('style') ?? '') ||
        hiders.some((selector) => attempt(() => each.matches(selector)));
      if (mayHide && hides(window.getComputedStyle(each))) return false;
    }
    return true;
  };
}

const isStyleRule = (rule: CSSRule): rule is CSSStyleRule => 'selectorText' in rule;
