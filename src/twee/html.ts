/** The only entities that SugarCube turns back in a title. */
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

export const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (character) => ENTITIES[character]);

/**
 * Keeps code inside its `<script>` element: `</script` would end it early, and `<script` after `<!--` would hide its
 * real end. Tags occur in strings, patterns and comments, where these escapes mean the same.
 */
export function escapeScript(code: string): string {
  const closed = code.replace(/<\/(?=script)/gi, '<\\/');
  if (!closed.includes('<!--')) return closed;
  return closed.replace(/<(s)(?=cript[\s/>])/gi, (_, s: string) => `<\\x${s.charCodeAt(0).toString(16)}`);
}

export const escapeStyle = (css: string): string => css.replace(/<\/(?=style[ \t\n\f\r/>])/gi, '<\\/');

/**
 * Where a browser ends the `<script>` element whose code starts at `from`. After `<!--` and then `<script>`, the next
 * `</script>` belongs to the code.
 */
export function scriptEnd(html: string, from: number): number {
  const marks = /<!(?=--)|-->|<\/?script(?=[ \t\n\f\r/>])/gi;
  marks.lastIndex = from;
  let state: 'code' | 'comment' | 'nested' = 'code';
  for (const { 0: mark, index } of html.matchAll(marks)) {
    if (mark === '-->') state = 'code';
    else if (mark === '<!') state = state === 'code' ? 'comment' : state;
    else if (!mark.startsWith('</')) state = state === 'comment' ? 'nested' : state;
    else if (state === 'nested') state = 'comment';
    else return index;
  }
  return html.length;
}

/** Adds markup at the end of a page's head, as Tweego does for `--head` and `--module`. */
export const withHead = (html: string, head: string = ''): string =>
  head ? html.replace('</head>', () => `${head}\n</head>`) : html;

/** First in the head, ahead of whatever a published page has there. */
export const withFirstScript = (html: string, code: string): string =>
  html.replace(/<head(\s[^>]*)?>/i, (head) => `${head}<script>${escapeScript(code)}</script>`);
