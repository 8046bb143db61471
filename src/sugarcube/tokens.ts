import { Mistake, quote } from '../core/mistake';

export interface Token {
  kind: 'string' | 'expression' | 'link' | 'word';
  /** As typed, with its quotes or brackets. */
  source: string;
}

const PATTERNS: [Token['kind'], RegExp][] = [
  // Word processors and phones curl quotes, and not always the right way round.
  ['string', /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[“”„"][^“”"]*[“”"]|[‘’][^‘’]*[‘’]/y],
  ['expression', /`(?:\\[^]|[^`\\])*`/y],
  ['link', /\[[<>]?(?:img)?\[.*?\]\]+/iy],
  ['word', /[^\s"'`“”„‘’[]\S*/y],
];
const GAP = /(?:[\s,]|\/\*[^]*?\*\/)*/y;

function matchAt(pattern: RegExp, raw: string, index: number): string | undefined {
  pattern.lastIndex = index;
  return pattern.exec(raw)?.[0];
}

function unreadable(rest: string): Mistake {
  const [array] = /^\[[^[\]]*\]/.exec(rest) ?? [];
  return new Mistake(
    array
      ? `An array goes in backquotes: \`${array}\`. A link takes two pairs of brackets.`
      : `A quote or bracket is never closed in ${quote(rest)}. Close it.`,
  );
}

/** SugarCube's own parser forgets what was quoted, and that is how an id is told from a keyword. */
export function tokensOf(raw: string): Token[] {
  const tokens: Token[] = [];
  let index = 0;
  while ((index += matchAt(GAP, raw, index)?.length ?? 0) < raw.length) {
    const found = PATTERNS.find(([, pattern]) => matchAt(pattern, raw, index));
    if (!found) throw unreadable(raw.slice(index));
    const source = matchAt(found[1], raw, index) as string;
    index += source.length;
    tokens.push({ kind: found[0], source: found[0] === 'word' ? source.replace(/(.)[,:;]$/, '$1') : source });
  }
  return tokens;
}

/** Whether this parts the two sides, in a macro that has them. */
export const isVersus = ({ kind, source }: Token, { sided }: { sided?: boolean }): boolean =>
  Boolean(sided) && kind === 'word' && /^vs\.?$/i.test(source);
