/** Keeps figures, and words of the other direction, from being scrambled by the text around them. */
import { options } from 'preact';

export const isPageRightToLeft = (): boolean => [document.dir, document.body.dir].includes('rtl');

/** The blocks of Hebrew, Arabic and their neighbours. */
const RIGHTWARD = '\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc';
const HAS_RIGHTWARD = new RegExp(`[${RIGHTWARD}]`);
const RIGHTWARD_RUN = new RegExp(`[${RIGHTWARD}](?:[${RIGHTWARD} '"-]*[${RIGHTWARD}])?`, 'g');
/** "+3", "2d6 + 1", "12/30", "Rat 2". A stop or a comma ends one unless it is inside a figure. */
const LEFTWARD = '\\w\\u00c0-\\u058f';
const LEFTWARD_RUN = new RegExp(`[+−×<>]?[${LEFTWARD}](?:(?:[ \\u00a0+−÷=/–→'’-]|[.,](?! ))*[${LEFTWARD}])*%?`, 'g');

/** Only what is drawn has the marks, so saves, exports and labels for screen readers stay as they were written. */
export function isolated(text: string): string {
  if (isPageRightToLeft()) return text.replace(LEFTWARD_RUN, '\u2066$&\u2069');
  return HAS_RIGHTWARD.test(text) ? text.replace(RIGHTWARD_RUN, '\u2067$&\u2069') : text;
}

/** For what is not drawn by Preact. */
export function isolateText(node: Node): void {
  if (node instanceof Text) {
    const text = isolated(node.data);
    if (text !== node.data) node.data = text;
  } else node.childNodes.forEach(isolateText);
}

// Every piece of text that Preact draws passes through here.
options.vnode = (vnode) => {
  const { type, props }: { type: unknown; props: unknown } = vnode;
  if (!type && typeof props === 'string') Object.assign(vnode, { props: isolated(props) });
};
