import { HighlightStyle, StreamLanguage, syntaxHighlighting, type StringStream } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';

interface TokenizerState {
  within: 'prose' | 'header' | 'macro' | 'code';
  /** What ends the comment that is open. */
  commentEnd?: string;
  /** The passage is a script, a stylesheet or data, and holds no markup. */
  isCode: boolean;
}

type Rule = [pattern: RegExp, style: string | null];

const COMMENTS: Record<string, string> = { '/*': '*/', '/%': '%/', '<!--': '-->' };
const LINK: Rule = [/^\[(?:[<>]?img)?\[.*?\]\]+/, 'link'];
const VARIABLE: Rule = [/^\$[A-Za-z_][\w$]*(?:\.[A-Za-z_][\w$]*)*/, 'variableName'];
const STRING: Rule = [/^(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`|“[^”]*”)/, 'string'];
const NUMBER: Rule = [/^(?:-?\d+(?:\.\d+)?(?:d\d+)?|true|false)\b/, 'number'];

const RULES: Record<TokenizerState['within'], Rule[]> = {
  header: [
    [/^\[(?:\\.|[^\]\\])*\]?/, 'labelName'],
    [/^\{.*/, 'comment'],
    [/^(?:\\.|[^[{\\])+/, 'heading'],
  ],
  macro: [STRING, LINK, VARIABLE, [/^_\w+/, 'variableName'], NUMBER, [/^[A-Za-z][\w-]*/, 'propertyName']],
  code: [[/^\/\/.*/, 'comment'], STRING, NUMBER, [/^[\w$]+/, null]],
  prose: [LINK, VARIABLE, [/^\?[A-Za-z][\w-]*/, 'variableName'], [/^<\/?[A-Za-z][^<>]*>/, 'labelName'], [/^\w+/, null]],
};

function readComment(stream: StringStream, state: TokenizerState, end: string): string {
  if (stream.skipTo(end) && stream.match(end)) state.commentEnd = undefined;
  else stream.skipToEnd();
  return 'comment';
}

function token(stream: StringStream, state: TokenizerState): string | null {
  if (stream.sol() && stream.match('::', false)) {
    const isCode = /^::\s*StoryData\b|\[[^\]]*\b(script|stylesheet)\b/.test(stream.string);
    Object.assign(state, { within: 'header', commentEnd: undefined, isCode });
  } else if (stream.sol() && state.within === 'header') state.within = state.isCode ? 'code' : 'prose';

  if (state.within !== 'header') {
    state.commentEnd ??= Object.entries(COMMENTS).find(([opening]) => stream.match(opening))?.[1];
    if (state.commentEnd) return readComment(stream, state, state.commentEnd);
  }
  if (state.within === 'prose' || state.within === 'macro') {
    const opens = stream.match(/^<<(?:\/?[A-Za-z][\w-]*|[=-])?/);
    if (opens || (state.within === 'macro' && stream.match('>>'))) {
      state.within = opens ? 'macro' : 'prose';
      return 'keyword';
    }
  }
  const rule = RULES[state.within].find(([pattern]) => stream.match(pattern));
  if (!rule) stream.next();
  return rule?.[1] ?? null;
}

/** Twee with SugarCube's markup. The colours are in the stylesheet. */
export const tweeLanguage = (): Extension => [
  StreamLanguage.define<TokenizerState>({
    name: 'twee',
    startState: () => ({ within: 'prose', isCode: false }),
    token,
    languageData: { commentTokens: { block: { open: '/*', close: '*/' } } },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.heading, class: 'twee-header' },
      { tag: tags.labelName, class: 'twee-tag' },
      { tag: tags.keyword, class: 'twee-macro' },
      { tag: tags.propertyName, class: 'twee-option' },
      { tag: tags.string, class: 'twee-string' },
      { tag: tags.number, class: 'twee-number' },
      { tag: tags.link, class: 'twee-link' },
      { tag: tags.variableName, class: 'twee-variable' },
      { tag: tags.comment, class: 'twee-comment' },
    ]),
  ),
];
