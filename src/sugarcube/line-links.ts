/** A flavor line is saved as HTML, in which a link would forget its setter and its body. They are kept beside it, as text. */
import { tokensOf } from '../flavor/markup';
import { wikify } from './globals/markup';
import { goTo } from './globals/storage';
import { linkAt } from './tokens';

const ATTRIBUTE = 'data-haymaker-run';
const WITH_BODY = /<<(link|button)\s(?:[^>]|>(?!>))*>>([^]*?)<<\/\1>>/g;

// SugarCube reads some signs in an attribute as its own, so all but letters and digits are escaped.
const encoded = (markup: string): string =>
  markup.replace(/[^a-z\d]/gi, (sign) => `%${sign.charCodeAt(0).toString(16)};`);
const decoded = (text: string): string =>
  text.replace(/%(\w+);/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

const keeping = (link: string, markup: string): string =>
  markup.trim() ? `<span ${ATTRIBUTE}="${encoded(markup)}">${link}</span>` : link;

/** The second part of `[[Text|Passage][setter]]`. The first ends where a link with no setter would. */
function setterOf(link: string): string {
  const joint = [...link.matchAll(/\]\[/g)].find(({ index }) => linkAt(`${link.slice(0, index)}]]`, 0));
  return joint ? link.slice(joint.index + 2, -2) : '';
}

function withSettersKept(markup: string): string {
  const macros = tokensOf(markup).filter(({ macro }) => macro);
  let kept = '';
  let done = 0;
  for (const { index } of markup.matchAll(/\[\[/g)) {
    const link =
      index < done || macros.some(({ start, end }) => index > start && index < end) ? undefined : linkAt(markup, index);
    const setter = link && setterOf(link);
    if (!setter) continue;
    kept += markup.slice(done, index) + keeping(link, `<<run ${setter}>>`);
    done = index + link.length;
  }
  return kept + markup.slice(done);
}

export const withLinksKept = (markup: string): string =>
  withSettersKept(markup).replace(WITH_BODY, (link, _, body: string) => keeping(link, body));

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
