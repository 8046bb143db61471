import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, isolateHistory, redo, undo } from '@codemirror/commands';
import { lintGutter, lintKeymap, setDiagnostics, type Diagnostic } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { EditorState, Transaction, type Text } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  runScopeHandlers,
  type ViewUpdate,
} from '@codemirror/view';
import type { Finding } from '../../tools/finding';
import type { TextEdit } from '../draft/split-twee';
import type { FightWithOdds } from '../running/findings';
import { completionsAt } from './complete';
import { helpOnHover, type Reference } from './help';
import { oddsStrips, setFights } from './odds-strips';
import { tweeLanguage } from './twee-language';

export interface Editor {
  text(): string;
  cursor(): number;
  lineAt(offset: number): number;
  /** Puts another story in, which Undo does not reach past. It is no edit. */
  load(text: string): void;
  /** An edit that one Undo takes back. */
  change(changes: TextEdit[]): void;
  /** An edit that Undo passes over, and that leaves the cursor where it is. */
  amend(change: TextEdit): void;
  undo(): void;
  goToLine(line: number): void;
  /** Scrolls to an offset, and leaves the focus where it is. */
  reveal(offset: number): void;
  showProblems(problems: Finding[]): void;
  showFights(fights: FightWithOdds[]): void;
}

export interface EditorListener {
  reference(): Reference | undefined;
  /** `offset` is where the text changed. */
  edited(text: string, offset: number): void;
  /** One edit took the place of all the text, as when another story is pasted over it. */
  replaced(text: string): void;
  moved(): void;
  /** Returns true if it takes care of the text, which then does not replace the selection. */
  pasted(text: string, selection: Omit<TextEdit, 'insert'>): boolean;
  playHere(): void;
  tune(fight: number): void;
}

/** Undo and Redo work from anywhere on the page, since buttons there edit the text too. */
const PAGE_KEYS = historyKeymap
  .filter(({ run }) => run === undo || run === redo)
  .map((key) => ({ ...key, scope: 'page' }));
const HAS_OWN_UNDO = '.cm-content, input, textarea, dialog';

const lineOf = (doc: Text, line: number): ReturnType<Text['line']> => doc.line(Math.max(1, Math.min(doc.lines, line)));

function diagnosticOf(doc: Text, { line, severity, message }: Finding): Diagnostic {
  const { from, to, text } = lineOf(doc, line);
  const indent = text.length - text.trimStart().length;
  return { from: from + indent, to, message, severity: severity === 'mistake' ? 'error' : 'warning' };
}

export function createEditor(parent: HTMLElement, listener: EditorListener): Editor {
  function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
    const reference = listener.reference();
    const offer = reference && completionsAt(state.doc.toString(), pos, reference);
    if (!offer) return null;
    // After a space or a closing quote, a list that nobody asked for would take the Enter meant for a new line.
    const isWanted = explicit || offer.from < pos || /(<<|\[|\s["'])$/.test(state.sliceDoc(Math.max(0, pos - 2), pos));
    return isWanted ? offer : null;
  }

  function onUpdate({ docChanged, selectionSet, changes, state }: ViewUpdate): void {
    let offset = 0;
    let isWhole = false;
    changes.iterChangedRanges((from, to, _, end) => {
      offset = end;
      isWhole = from === 0 && to === changes.length;
    });
    if (isWhole) listener.replaced(state.doc.toString());
    else if (docChanged) listener.edited(state.doc.toString(), offset);
    if (docChanged || selectionSet) listener.moved();
  }

  const extensions = [
    lintGutter(),
    lineNumbers(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    history(),
    tweeLanguage(),
    autocompletion({ override: [complete], icons: false }),
    helpOnHover(listener.reference),
    oddsStrips(listener.tune),
    // Tab only ever completes or moves on, so the keyboard is never trapped.
    keymap.of([
      { key: 'Mod-Enter', run: () => (listener.playHere(), true) },
      { key: 'Tab', run: acceptCompletion },
      ...defaultKeymap,
      ...historyKeymap,
      ...PAGE_KEYS,
      ...searchKeymap,
      ...lintKeymap,
    ]),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': 'The story, in Twee', tabindex: '0' }),
    EditorView.domEventHandlers({
      // A dropped file is opened by the page, and not pasted in.
      drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
      paste({ clipboardData }, { state }) {
        const { from, to } = state.selection.main;
        return listener.pasted(clipboardData?.getData('text/plain') ?? '', { from, to });
      },
    }),
    EditorView.updateListener.of(onUpdate),
  ];
  const editor = new EditorView({ parent, extensions });
  addEventListener('keydown', (event) => {
    if (event.target instanceof Element && event.target.closest(HAS_OWN_UNDO)) return;
    if (runScopeHandlers(editor, event, 'page')) event.preventDefault();
  });

  return {
    text: () => editor.state.doc.toString(),
    cursor: () => editor.state.selection.main.head,
    lineAt: (offset) => editor.state.doc.lineAt(offset).number,
    load(doc) {
      editor.setState(EditorState.create({ doc, extensions }));
      editor.dispatch({ effects: EditorView.scrollIntoView(0) });
    },
    change(changes) {
      const anchor = Math.min(...changes.map(({ from }) => from));
      editor.dispatch({
        changes,
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
        annotations: isolateHistory.of('full'),
      });
    },
    amend: (changes) => editor.dispatch({ changes, annotations: Transaction.addToHistory.of(false) }),
    undo: () => void undo(editor),
    goToLine(line) {
      const { from } = lineOf(editor.state.doc, line);
      editor.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: 'center' }) });
      editor.focus();
    },
    reveal: (offset) => editor.dispatch({ selection: { anchor: offset }, scrollIntoView: true }),
    showProblems(problems) {
      const diagnostics = problems.map((problem) => diagnosticOf(editor.state.doc, problem));
      editor.dispatch(setDiagnostics(editor.state, diagnostics));
    },
    showFights: (fights) => editor.dispatch({ effects: setFights.of(fights) }),
  };
}
