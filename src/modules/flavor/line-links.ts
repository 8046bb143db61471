import { markupTokensOf } from '../../flavor/markup';
import { linkAt } from '../../kernel/tokens';
import { LINK_CODE_ATTRIBUTE } from '../../play/saving/format';

const WITH_BODY = /<<(link|button)\s(?:[^>]|>(?!>))*>>([^]*?)<<\/\1>>/g;

// SugarCube reads some signs in an attribute as its own, so all but letters and digits are escaped.
const encoded = (markup: string): string =>
  markup.replace(/[^a-z\d]/gi, (sign) => `%${sign.charCodeAt(0).toString(16)};`);

const keeping = (link: string, markup: string): string =>
  markup.trim() ? `<span ${LINK_CODE_ATTRIBUTE}="${encoded(markup)}">${link}</span>` : link;

/** The second part of `[[Text|Passage][setter]]`. The first ends where a link with no setter would. */
function setterOf(link: string): string {
  const joint = [...link.matchAll(/\]\[/g)].find(({ index }) => linkAt(`${link.slice(0, index)}]]`, 0));
  return joint ? link.slice(joint.index + 2, -2) : '';
}

function withSettersKept(markup: string): string {
  if (!markup.includes('[[')) return markup;
  const macros = markupTokensOf(markup).filter(({ macro }) => macro);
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
