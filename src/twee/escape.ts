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
