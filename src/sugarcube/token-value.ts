import { messageOf, Mistake, quote } from '../kernel/mistake';
import { parseArgument } from './globals/markup';
import { evaluate } from './globals/state';
import { isBareWord, type Token } from './tokens';

function run(code: string): unknown {
  try {
    return code.trim() ? evaluate(`(${code})`) : undefined;
  } catch (error) {
    throw new Mistake(
      `${quote(code)} cannot be worked out: ${messageOf(error)}. Put a whole expression in \`backquotes\`.`,
    );
  }
}

function parse(source: string, fix: string): unknown {
  try {
    return parseArgument(source);
  } catch (error) {
    throw new Mistake(`${messageOf(error).replace(/^unable/, 'SugarCube is unable')}. ${fix}`);
  }
}

function textOf(source: string): unknown {
  const inside = source.slice(1, -1);
  if (!inside.includes('\\')) return inside;
  // SugarCube's own strings have straight quotes and no line breaks.
  const straight = inside.replace(/\\.|["\n]/g, (piece) => (piece[1] ? piece : JSON.stringify(piece).slice(1, -1)));
  return parse(`"${straight}"`, 'For a backslash, write two.');
}

/** What SugarCube would hand to a macro of its own, but for a bare word, which stays as typed. */
export function valueOf(token: Token): unknown {
  const { kind, source } = token;
  if (kind === 'string') return textOf(source);
  if (kind === 'link') return parse(source, 'Write a link as [[Text|Passage][setter]].');
  if (isBareWord(token)) return source;
  const value = run(kind === 'word' ? source : source.slice(1, -1));
  if (value === undefined) throw new Mistake(`${source} has no value. Set it before this macro.`);
  return value;
}
