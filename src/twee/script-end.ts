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
