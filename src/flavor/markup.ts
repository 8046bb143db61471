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

/** One with none of the optional fields is verbatim text or code. */
export interface Token {
  start: number;
  end: number;
  comment?: string;
  /** The name of a macro, with a slash if this closes it. */
  macro?: string;
  args?: string;
  /** The name of an HTML element, likewise. */
  element?: string;
  /** Blank lines. */
  gap?: string;
}

export function tokensOf(markup: string): Token[] {
  return Array.from(markup.matchAll(TOKEN), (match) => ({
    start: match.index,
    end: match.index + match[0].length,
    ...match.groups,
  }));
}

/** The markup with spaces in place of the tokens that `drop` picks, so that offsets stay the same. */
export function blankOut(markup: string, drop: (token: Partial<Token>) => unknown): string {
  return markup.replace(TOKEN, (text, ...rest) => (drop(rest.pop()) ? ' '.repeat(text.length) : text));
}
