import { getOwn } from '../kernel/json';
import { LIMITS } from '../kernel/limits';
import { Mistake, quote } from '../kernel/mistake';
import { unknownName } from '../kernel/unknown-name';
import { DICE_TERM, readDiceTerm } from './dice-term';
import { matchAt, storyExpressionAt } from './story-expression';
import { COMPARISON, FUNCTIONS, OPERATORS, SPELLINGS, type Tree } from './syntax';

/** The names that the rules give a formula. */
export interface Names {
  has(name: string): boolean;
  /** Those worth suggesting in place of `typed`. */
  near(typed: string): string[];
}

export const NO_NAMES: Names = { has: () => false, near: () => [] };

const OPERATOR = /===?|!==?|[<>]=?|&&|\|\||[-+*/%−–×÷≠≤≥]|[a-z]+(?![\p{L}\p{N}_])/iuy;
const NAME = /[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]*/uy;
const NUMBER = /\d+(?:\.\d+)?(?![\p{L}\p{N}_])/uy;
const TEXT = /'[^']*'|"[^"]*"|[‘’][^‘’]*[‘’]/y;
const TIGHTEST = 7;

const call = (operator: string, ...parts: Tree[]): Tree => ({ type: 'call', operator, parts });

class Parser {
  private index = 0;
  private depth = 0;

  constructor(
    private readonly text: string,
    private readonly names: Names,
  ) {}

  whole(): Tree {
    const tree = this.expression(0);
    const [next] = this.text.slice(this.index);
    if (next === '=') this.refuse('To compare two things, write "==".');
    if (next === '?') this.refuse('To choose between two things, write if(test, a, b).');
    if (next === ')') this.refuse('This bracket was never opened. Remove it.');
    if (next)
      this.refuse(
        `${quote(this.text.slice(this.index))} cannot follow. Put "+" or another sign before it or, in a list, a comma.`,
      );
    return tree;
  }

  private place(): string {
    return `In ${quote(this.text)}, ${this.index < this.text.length ? `at character ${this.index + 1}` : 'at the end'}:`;
  }

  private readonly refuse = (fix: string): never => {
    throw new Mistake(`${this.place()} ${fix}`);
  };

  private peek(pattern: RegExp): string | undefined {
    this.index += matchAt(/\s*/y, this.text, this.index)?.length ?? 0;
    return matchAt(pattern, this.text, this.index);
  }

  private take(pattern: RegExp): string | undefined {
    const found = this.peek(pattern);
    this.index += found?.length ?? 0;
    return found;
  }

  private expression(rank: number): Tree {
    if (++this.depth > LIMITS.formulaDepth * 2) this.refuse(`Use at most ${LIMITS.formulaDepth} brackets deep.`);
    let tree = this.value();
    for (;;) {
      const typed = this.peek(OPERATOR)?.toLowerCase() ?? '';
      const operator = getOwn(SPELLINGS, typed) ?? typed;
      const found = getOwn(OPERATORS, operator)?.rank ?? 0;
      if (found <= rank) break;
      if (found === COMPARISON && tree.type === 'call' && getOwn(OPERATORS, tree.operator)?.rank === COMPARISON) {
        this.refuse('Join two comparisons with "and".');
      }
      this.index += typed.length;
      tree = call(operator, tree, this.expression(found));
    }
    this.depth--;
    return tree;
  }

  private value(): Tree {
    if (this.take(/[-−–]/y)) return call('negative', this.expression(TIGHTEST));
    if (this.take(/\+/y)) return this.expression(TIGHTEST);
    if (this.take(/!/y)) return call('not', this.expression(TIGHTEST));
    if (this.take(/not(?![\p{L}\p{N}_-])/iuy)) return call('not', this.expression(COMPARISON - 1));
    if (this.take(/\(/y)) return call('brackets', this.closing(this.expression(0)));
    const text = this.take(TEXT);
    if (text) return { type: 'text', value: text.slice(1, -1) };
    return this.story() ?? this.dice() ?? this.number() ?? this.named();
  }

  private closing<Inside>(inside: Inside): Inside {
    return this.take(/\)/y) ? inside : this.refuse('A closing bracket is missing. Add ")".');
  }

  private story(): Tree | undefined {
    const expression = storyExpressionAt(this.text, this.index);
    if (!expression) return undefined;
    this.index += expression.length;
    return { type: 'story', expression };
  }

  private dice(): Tree | undefined {
    DICE_TERM.lastIndex = this.index;
    const match = DICE_TERM.exec(this.text);
    if (!match) return undefined;
    const term = readDiceTerm(match, this.refuse);
    this.index += match[0].length;
    return { type: 'dice', term, source: match[0] };
  }

  private number(): Tree | undefined {
    const digits = this.peek(NUMBER);
    if (!digits) return undefined;
    if (Number(digits) > LIMITS.figure) this.refuse(`Use numbers up to ${LIMITS.figure}.`);
    this.index += digits.length;
    return { type: 'number', value: Number(digits) };
  }

  /** A hyphen is part of a name or a minus, so the longest name that is known wins. */
  private named(): Tree {
    const run = this.peek(NAME)?.toLowerCase() ?? this.refuse('A number, dice or a name is needed here.');
    const pieces = run.split('-');
    for (let count = pieces.length; count > 0; count--) {
      const name = pieces.slice(0, count).join('-');
      const isFunction = getOwn(FUNCTIONS, name) && matchAt(/\s*\(/y, this.text, this.index + name.length);
      if (!isFunction && !this.names.has(name) && !/^(true|false)$/.test(name)) continue;
      this.index += name.length;
      if (isFunction) return this.arguments(name);
      return this.names.has(name) ? this.withArgument(name) : { type: 'number', value: Number(name === 'true') };
    }
    if (/^\d/.test(run)) this.refuse('Write dice as the number, "d" and the sides, as in "2d6", "4d6kh3" or "d6!".');
    const typed = run.replace(/(-\d*)+$/, '');
    const fix = this.text.toLowerCase() === run ? `For a story variable, write "$${this.text}".` : '';
    const mistake = unknownName('name', typed, [...this.names.near(typed), ...Object.keys(FUNCTIONS)], fix);
    mistake.message = `${this.place()} ${mistake.message}`;
    throw mistake;
  }

  private withArgument(name: string): Tree {
    if (!this.take(/\(/y)) return { type: 'name', name };
    const text = this.take(TEXT) ?? this.refuse(`Put an id in single quotes, as in has('poison').`);
    return this.closing({ type: 'name', name, argument: text.slice(1, -1).trim().toLowerCase() });
  }

  private arguments(name: string): Tree {
    const [least, most, example] = FUNCTIONS[name];
    const parts: Tree[] = [];
    this.take(/\(/y);
    do parts.push(this.expression(0));
    while (this.take(/,/y));
    if (parts.length < least || parts.length > most) {
      this.refuse(`${name} takes ${least === most ? least : `${least} to ${most}`}, as in ${example}.`);
    }
    if (name === 'count' || name === 'dice') {
      const [count, sides] = parts.map((part) => (part.type === 'number' ? part.value : 1));
      if (count > LIMITS.dice || sides > LIMITS.sides)
        this.refuse(`Roll at most ${LIMITS.dice} dice, of at most ${LIMITS.sides} sides.`);
    }
    return this.closing(call(name, ...parts));
  }
}

export function parseFormula(text: string, names: Names): Tree {
  if (text.length > LIMITS.formula) {
    throw new Mistake(`${quote(text)} is too long. A formula has at most ${LIMITS.formula} characters.`);
  }
  return new Parser(text.trim(), names).whole();
}
