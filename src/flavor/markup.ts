/** Each is a stretch of SugarCube markup inside which nothing else counts. */
const PATTERNS = [
  /(?<comment>\/\*[^]*?\*\/|\/%[^]*?%\/|<!--[^]*?-->)/,
  /"""[^]*?"""|\{\{\{[^]*?\}\}\}|<(?<raw>nowiki|html|script|style)\b[^]*?<\/\k<raw>>|<<script\b[^]*?<<\/script>>/,
  // The lookahead stops backtracking, which would take exponential time on a macro that is never closed.
  /<<(?<macro>\/?[a-z][\w-]*|[=-])(?<args>(?:(?=(?<piece>(?<quote>["'`])(?:\\.|[^\\\n])*?\k<quote>|\[\[.*?\]\]|[^<>]|<(?!<)|>(?!>)))\k<piece>)*|.*?)>>/,
  /<(?<element>\/?\w+)[^<>]*>/,
  /(?<gap>\n\s*\n)/,
];
const TOKEN = new RegExp(PATTERNS.map(({ source }) => source).join('|'), 'gi');

/** One with none of the optional fields is a comment, verbatim text or code. */
export interface MarkupToken {
  start: number;
  end: number;
  /** The name of a macro, with a slash if this closes it. */
  macro?: string;
  args?: string;
  /** The name of an HTML element, likewise. */
  element?: string;
  /** Blank lines. */
  gap?: string;
}

export function markupTokensOf(markup: string): MarkupToken[] {
  return Array.from(markup.matchAll(TOKEN), ({ 0: text, index: start, groups }) => {
    const { macro, args, element, gap } = groups as Partial<MarkupToken>;
    return { start, end: start + text.length, macro, args, element, gap };
  });
}

/** The markup with spaces in place of the tokens that `drop` picks, so that offsets stay the same. */
export function blankOut(
  markup: string,
  drop: (token: Partial<MarkupToken> & { comment?: string }) => unknown,
): string {
  return markup.replace(TOKEN, (text, ...rest) => (drop(rest.pop()) ? ' '.repeat(text.length) : text));
}
