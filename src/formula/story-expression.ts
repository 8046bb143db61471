const FUNCTIONS =
  'either hasVisited lastVisited passage previous random randomFloat recall tags time turns visited visitedTags';
const OBJECTS = 'setup settings State Story Config Math Number Array Object window';

const either = (names: string): string => names.replace(/ /g, '|');

/** How something that belongs to the story begins. */
const START = new RegExp(
  `(?:n?def\\s+)?(?:[$_][A-Za-z_$][\\w$]*|(?:${either(OBJECTS)})(?=[.[])|(?:${either(FUNCTIONS)})(?=\\s*\\())`,
  'y',
);
const FIELD = /\??\.[\p{L}_$][\p{L}\p{N}_$]*|\?\.(?=[[(])/uy;
const PIECE = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^]/y;

export function matchAt(pattern: RegExp, text: string, index: number): string | undefined {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0];
}

/** Just past the bracket that closes the one at `start`, or -1. */
export function pastBrackets(text: string, start: number): number {
  let depth = 0;
  for (let index = start; index < text.length;) {
    const piece = matchAt(PIECE, text, index) ?? ' ';
    index += piece.length;
    if ('([{'.includes(piece)) depth++;
    else if (')]}'.includes(piece) && !--depth) return index;
  }
  return -1;
}

/** The variable or call of the story's that starts here, whole: `$bag.has('key')`. */
export function storyExpressionAt(text: string, start: number): string | undefined {
  const head = matchAt(START, text, start);
  if (!head) return undefined;
  let index = start + head.length;
  for (;;) {
    const bracket = matchAt(/\[|\s*\(/y, text, index);
    const next = bracket ? pastBrackets(text, index) : index + (matchAt(FIELD, text, index)?.length ?? 0);
    if (next <= index) return text.slice(start, index);
    index = next;
  }
}

/** Whether the text is one story variable and nothing more, and so can be written to. */
export const isVariable = (text: string): boolean =>
  /^\$[A-Za-z_$][\w$]*(\.[\w$]+|\[(\d+|'[^']*'|"[^"]*"|\$[\w$.]+)\])*$/.test(text) &&
  !/^\$haymaker\b|__proto__/.test(text);
