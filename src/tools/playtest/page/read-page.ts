/** What a reader would find on the page: its words and its errors. */
import { unknownName } from '../../../kernel/unknown-name';
import { oneLine, type Journal } from '../journal';
import type { Sight } from './sight';
import type { StoryNames } from './watch-page';

const ERRORS = '.error-view > .error, .haymaker-sheet .error, .haymaker-card .error';
const SIDEBAR_PASSAGES: Record<string, string | undefined> = {
  'story-banner': 'StoryBanner',
  'story-subtitle': 'StorySubtitle',
  'story-author': 'StoryAuthor',
  'story-caption': 'StoryCaption',
  'menu-story': 'StoryMenu',
};

function sidebarPassageOf(element: Element): string | undefined {
  const part = Object.keys(SIDEBAR_PASSAGES).find((id) => element.closest(`#${id}`));
  return part && SIDEBAR_PASSAGES[part];
}

/** Returns a function that notes each error in an element, once. */
export function errorNoter({ Config, Story }: StoryNames, journal: Journal): (root: ParentNode) => void {
  const noted = new WeakSet<Element>();
  const isNew = (element: Element): boolean => !noted.has(element) && !!noted.add(element);
  return (root) => {
    for (const error of [...root.querySelectorAll(ERRORS)].filter(isNew))
      journal.error(error.textContent ?? '', sidebarPassageOf(error));
    // The story may send such a link elsewhere, and then only a press can tell.
    if (Config.navigation.override) return;
    for (const link of [...root.querySelectorAll('.link-broken[data-passage]')].filter(isNew)) {
      const target = link.getAttribute('data-passage') ?? '';
      if (Story.has(target)) continue;
      const all = Story.filter?.(() => true) ?? Story.lookupWith(() => true);
      const { message } = unknownName(
        'passage',
        target,
        all.map(({ name, title }) => name ?? title),
      );
      journal.error(`The link "${oneLine(link.textContent ?? '')}" leads nowhere. ${message}`, sidebarPassageOf(link));
    }
  };
}

const BLOCKS = /^(br|p|div|li|tr|h\d|blockquote|section|article|header|footer|hr|dt|dd|button|legend|fieldset)$/;
const NOT_READ = 'style,script,template,select,.error-view';

/** The words that can be seen in an element, a paragraph at a time. */
export function linesIn(root: Node, sight: Sight): string[] {
  function textOf(node: Node): string {
    if (node.nodeType === node.TEXT_NODE) return node.textContent?.replace(/\s+/g, ' ') ?? '';
    if (!isElement(node)) return [...node.childNodes].map(textOf).join('');
    if (node.matches(NOT_READ) || !sight(node)) return '';
    const inside =
      node.localName === 'img' ? (node.getAttribute('alt') ?? '') : [...node.childNodes].map(textOf).join('');
    return BLOCKS.test(node.localName) ? `\n${inside}\n` : node.localName === 'a' ? `[${inside}]` : inside;
  }
  return textOf(root)
    .split('\n')
    .map((line) => line.replace(/ +/g, ' ').trim())
    .filter(Boolean);
}

const isElement = (node: Node): node is Element => node.nodeType === node.ELEMENT_NODE;
