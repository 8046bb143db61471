import { Mistake, quote } from './mistake';

export interface Token {
  kind: 'string' | 'expression' | 'link' | 'word';
  /** As typed, with its quotes or brackets. */
  source: string;
}

type Matcher = (raw: string, index: number) => string | undefined;

const matcherOf =
  (pattern: RegExp): Matcher =>
  (raw, index) => {
    pattern.lastIndex = index;
    return pattern.exec(raw)?.[0];
  };

const linkOpeningAt = matcherOf(/\[(?:[<>]?img)?\[/iy);

/** The link or image that starts at `index`. As in SugarCube, its brackets nest, and it is all on one line. */
export function linkAt(raw: string, index: number): string | undefined {
  if (!linkOpeningAt(raw, index)) return undefined;
  for (let end = index, depth = 0; end < raw.length && raw[end] !== '\n'; end++) {
    if (raw[end] === '\\') end++;
    else if (raw[end] === '[') depth++;
    else if (raw[end] === ']' && !--depth) return raw.slice(index, end + 1);
  }
  return undefined;
}

const MATCHERS: [Token['kind'], Matcher][] = [
  ['string', matcherOf(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/y)],
  // Word processors and phones curl quotes, and not always the right way round. One before a letter is an apostrophe.
  ['string', matcherOf(/[“”„"][^“”"]*[“”"]|[‘’][^]*?[‘’](?!\p{L})/uy)],
  ['expression', matcherOf(/`(?:\\[^]|[^`\\])*`/y)],
  ['link', linkAt],
  ['word', matcherOf(/[^\s"'`“”„‘’[]\S*/y)],
];
const gapAt = matcherOf(/(?:[\s,]|\/\*[^]*?\*\/)*/y);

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
  while ((index += gapAt(raw, index)?.length ?? 0) < raw.length) {
    const [kind, match] = MATCHERS.find(([, matches]) => matches(raw, index)) ?? [];
    const source = match?.(raw, index);
    if (!kind || !source) throw unreadable(raw.slice(index));
    index += source.length;
    tokens.push({ kind, source: kind === 'word' ? source.replace(/(.)[,:;]$/, '$1') : source });
  }
  return tokens;
}

/** Whether this parts the two sides, in a macro that has them. */
export const isVersus = ({ kind, source }: Token, { sided }: { sided?: boolean }): boolean =>
  Boolean(sided) && kind === 'word' && /^vs\.?$/i.test(source);

/** Whether this stands for the members of the party, in such a macro. */
export const isParty = ({ source }: Token, { sided }: { sided?: boolean }): boolean =>
  Boolean(sided) && /^party$/i.test(source);

/** A bare word that stands among the ids, and so starts no option. */
export const isLineupWord = (token: Token, table: { sided?: boolean }): boolean =>
  isVersus(token, table) || isParty(token, table);

/** Whether this is the keyword that names the other side, in place of `vs`. */
export const isMeets = ({ source }: Token): boolean => /^meets$/i.test(source);

/** Whether SugarCube would look this word up: a variable, or a property of `setup` or `settings`. */
export const isCode = ({ source }: Token): boolean => /^([$_][A-Za-z_$]|(setup|settings)[.[])/.test(source);

export const isBareWord = (token: Token): boolean => token.kind === 'word' && !isCode(token);
