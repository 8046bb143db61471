/** A line of the log as the HTML that is saved, and back. */
import { LINK_CODE_ATTRIBUTE, type Line, type SavedEntry } from '../play/saving/format';
import { makeElement } from '../view/dom';
import type { LogEntry } from '../view/fight-page';
import { wikify } from './globals/markup';
import { passageText } from './globals/passages';
import { isTestMode } from './globals/runtime';
import { goTo } from './globals/storage';
const decoded = (text: string): string =>
  text.replace(/%(\w+);/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** Gives the links of a saved line their work back. */
function reviveLinks(line: ParentNode, isLink: (element: Element) => boolean): void {
  for (const link of line.querySelectorAll<HTMLElement>(`[data-passage],[${LINK_CODE_ATTRIBUTE}] > :is(a,button)`)) {
    if (!isLink(link)) continue;
    const { passage, setter } = link.dataset;
    const kept = link.parentElement?.getAttribute(LINK_CODE_ATTRIBUTE);
    const body = kept ? decoded(kept) : setter && `<<run ${setter}>>`;
    link.addEventListener('click', () => {
      if (body) wikify(body, document.createDocumentFragment());
      if (passage) goTo(passage);
    });
    link.addEventListener('keypress', ({ key }) => key === 'Enter' && link.matches('a') && link.click());
  }
}

const MEDIA = 'img,image,audio,video,source,track';

/** SugarCube copies a media passage's data into the element. A saved line keeps only the passage's name. */
function swapMedia(line: ParentNode, swap: (value: string, passage: string) => string): void {
  for (const element of line.querySelectorAll<HTMLElement>(MEDIA)) {
    const { passage } = element.dataset;
    for (const attribute of element.attributes) {
      if (passage && /^(src|srcset|href)$/.test(attribute.name)) attribute.value = swap(attribute.value, passage);
    }
  }
}

/** The HTML to save, or nothing if the reader would see nothing. */
export function savedHtml(rendered: HTMLElement): string {
  if (rendered.firstElementChild) {
    // The button that unfolds an error's source would be dead once saved.
    for (const extra of rendered.querySelectorAll('.error-toggle,.error-source')) extra.remove();
    swapMedia(rendered, (value) => (value.startsWith('data:') ? '' : value));
  }
  if (!rendered.textContent?.trim() && !rendered.querySelector(`${MEDIA},svg`)) return '';
  return rendered.innerHTML.replace(/^(\s|<br>)+|(\s|<br>)+$/g, '');
}

function parsed(html: string): DocumentFragment {
  const template = document.createElement('template');
  template.innerHTML = html;
  const { content } = template;
  swapMedia(content, (value, passage) => value || passageText(passage));
  reviveLinks(content, (link) => !link.matches(MEDIA));
  return content;
}

/** Most lines are bare words, which need no parser. */
const lineNode = ({ html, fact = '' }: Line): Node =>
  /[<&]/.test(html) ? parsed(html) : document.createTextNode(html || fact);

export function proseOf({ lines, told }: SavedEntry): ReturnType<LogEntry['lines']> {
  if (told) return [{ content: makeElement('span', { class: 'haymaker-told' }, told) }];
  return lines.map((line) => ({
    content: lineNode(line),
    source: isTestMode() ? (line.from ?? 'built-in') : undefined,
    builtIn: line.from === undefined,
    isFact: !line.html,
    figure: line.figure,
    standIn: line.html && line.fact,
  }));
}

/** The words of a line, with its line breaks. */
export function plainText({ html }: Line): string {
  const content = parsed(html);
  for (const unseen of content.querySelectorAll('style,script,[hidden]')) unseen.remove();
  for (const block of content.querySelectorAll('br,p,div,li,tr,blockquote,h1,h2,h3,h4,h5,h6')) {
    block.after('\n');
    if (block.hasChildNodes()) block.before('\n');
  }
  return content.textContent ?? '';
}
