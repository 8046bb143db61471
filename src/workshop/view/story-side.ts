import { patch, view, type Child } from '../../view/dom';
import type { Findings } from '../running/findings';
import type { Layout } from './layout';
import { button } from './parts';

/** The bar above the running story, and what is said when it is not the story in the editor. */
export interface StorySide {
  showing(passage: string): void;
  alerted(message: string): void;
  show(findings: Findings): void;
}

export interface StoryActions {
  playHere(): void;
  restart(): void;
  runAgain(): void;
}

export function createStorySide(
  { storyBar, curtain }: Layout,
  { playHere, restart, runAgain }: StoryActions,
): StorySide {
  let phase: Findings['phase'] = 'checking';

  function showing(passage?: string): void {
    patch(
      storyBar,
      view('p', {}, passage ? ['Passage: ', view('b', {}, passage)] : 'Starting…'),
      button('Play from cursor', playHere),
      button('Restart', restart),
    );
  }

  function curtainView({ problems: [first] }: Findings): Child {
    if (phase === 'broken') return view('p', {}, `The story cannot start. Line ${first.line}: ${first.message}`);
    const why =
      'The story was stopped, as it did not answer. Look for a loop that never ends. It starts again with your next edit.';
    return phase === 'stuck' && [view('p', {}, why), button('Run it again, and wait longer', runAgain)];
  }

  showing();
  return {
    showing,
    alerted(message) {
      if (phase !== 'broken')
        patch(
          curtain,
          view('p', {}, `The story says: ${message}`),
          button('Dismiss', () => patch(curtain)),
        );
    },
    show(findings) {
      if (findings.phase === phase) return;
      ({ phase } = findings);
      if (phase !== 'checked') patch(curtain, curtainView(findings));
    },
  };
}
