/** A flavor line is saved as HTML, in which a link would forget its setter and its body. They are kept beside it, as text. */
import { tokensOf } from '../flavor/markup';
import { wikify } from './globals/markup';
import { goTo } from './globals/storage';

const ATTRIBUTE = 'data-haymaker-run';
const WITH_SETTER = /\[\[(?:(?!\]\])[^\n])*?\]\[((?:[^[\]\n]|\[[^[\]\n]*\])*)\]\]/g;
const WITH_BODY = /<<(link|button)\s(?:[^>]|>(?!>))*>>([^]*?)<<\/\1>>/g;

// SugarCube reads some signs in an attribute as its own, so all but letters and digits are escaped.
const encoded = (markup: string): string =>
  markup.replace(/[^a-z\d]/gi, (sign) => `%${sign.charCodeAt(0).toString(16)};`);
const decoded = (text: string): string =>
  text.replace(/%(\w+);/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

const keeping = (link: string, markup: string): string =>
  markup.trim() ? `<span ${ATTRIBUTE}="${encoded(markup)}">${link}</span>` : link;

export function withLinksKept(markup: string): string {
  const macros = tokensOf(markup).filter(({ macro }) => macro);
  const isInMacro = (at: number): boolean => macros.some(({ start, end }) => at > start && at < end);
  return markup
    .replace(WITH_SETTER, (link, setter: string, at: number) =>
      isInMacro(at) ? link : keeping(link, `<<run ${setter}>>`),
    )
    .replace(WITH_BODY, (link, _, body: string) => keeping(link, body));
}

/** Gives the links of a saved line their work back. */
export function reviveLinks(line: ParentNode, isLink: (element: Element) => boolean): void {
  for (const link of line.querySelectorAll<HTMLElement>(`[data-passage],[${ATTRIBUTE}] > :is(a,button)`)) {
    if (!isLink(link)) continue;
    const { passage, setter } = link.dataset;
    const kept = link.parentElement?.getAttribute(ATTRIBUTE);
    const body = kept ? decoded(kept) : setter && `<<run ${setter}>>`;
    link.addEventListener('click', () => {
      if (body) wikify(body, document.createDocumentFragment());
      if (passage) goTo(passage);
    });
    link.addEventListener('keypress', ({ key }) => key === 'Enter' && link.matches('a') && link.click());
  }
}
