/** Reads TwineScript or JavaScript for the strings that an expression may come to, without running it. */

export interface Literal {
  text: string;
  offset: number;
}

const PIECE = /\s*("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`|\.{3}|\.?[\w$]+|>>|\|\||\?\?|\S)/y;
const OPENING = /^[([{]$/;
const CLOSING = /^[)\]}]$/;
/** What stands between two values, either of which may be the result. */
const BETWEEN = /^(,|:|\|\||\?\?|or|\.{3})$/;
/** Calls that give back their arguments, or the members of the list that they are called on. */
const RETURNS_ITS_INPUT = /^(either|\.(concat|concatUnique|random|randomMany|pluck|pluckMany|shuffle|slice))$/;

interface Piece extends Literal {
  /** For a bracket, what it holds. */
  inside?: Piece[];
}

/** The pieces from `start` to the bracket that closes them, or else to the end of the statement. */
function piecesFrom(code: string, start: number, isNested: boolean): { pieces: Piece[]; end: number } {
  const pieces: Piece[] = [];
  for (let end = start; ;) {
    PIECE.lastIndex = end;
    const [spaced, text] = PIECE.exec(code) ?? [];
    if (!spaced || text === '>>') return { pieces, end };
    const startsLine = pieces.length > 0 && /^\s*\n\s*[\w$]/.test(spaced);
    end += spaced.length;
    if (CLOSING.test(text) || (!isNested && (startsLine || /^[,;]$/.test(text)))) return { pieces, end };
    const nested = OPENING.test(text) ? piecesFrom(code, end, true) : undefined;
    pieces.push({ text, offset: end - text.length, inside: nested?.pieces });
    end = nested?.end ?? end;
  }
}

/** The strings of one operand, such as `["a", "b"].random()`. Any other operation on them gives none. */
function literalsOfOperand(pieces: Piece[]): Literal[] {
  const [first, ...rest] = pieces;
  if (!first) return [];
  if (/^["']./.test(first.text)) return rest.length ? [] : [{ text: first.text.slice(1, -1), offset: first.offset }];
  const isList = first.inside && first.text !== '{';
  let found = isList ? literalsOfList(first.inside ?? []) : [];
  for (const [place, { text, inside }] of rest.entries()) {
    if (text === '(' && inside && RETURNS_ITS_INPUT.test(pieces[place].text)) found.push(...literalsOfList(inside));
    else if (!RETURNS_ITS_INPUT.test(text)) found = [];
    if (!inside && !text.startsWith('.')) return [];
  }
  return found;
}

function literalsOfList(pieces: Piece[]): Literal[] {
  const operands: Piece[][] = [[]];
  for (const piece of pieces) {
    // What stands before a question mark is only the test.
    if (piece.text === '?') operands[operands.length - 1] = [];
    else if (BETWEEN.test(piece.text)) operands.push([]);
    else operands[operands.length - 1].push(piece);
  }
  return operands.flatMap(literalsOfOperand).filter(({ text }) => !text.includes('\\'));
}

/** The strings that the expression at `start` may come to or, if it is a list, may hold. */
export const literalsAt = (code: string, start: number): Literal[] =>
  literalsOfList(piecesFrom(code, start, false).pieces);
