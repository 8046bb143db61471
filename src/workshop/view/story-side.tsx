import { h, type ComponentChildren } from 'preact';
import { draw } from '../../view/dom';
import type { Findings } from '../running/findings';
import type { Layout } from './layout';
import { button } from './parts';

/** The bar above the running story, and what is said when it is not the story in the editor. */
interface StorySide {
  showing(passage: string): void;
  alerted(message: string): void;
  show(findings: Findings): void;
}

interface StoryActions {
  playHere(): void;
  restart(): void;
  runAgain(): void;
}

export function createStorySide(
  { storyBar, storyNotice }: Layout,
  { playHere, restart, runAgain }: StoryActions,
): StorySide {
  let phase: Findings['phase'] = 'checking';

  function showing(passage?: string): void {
    const place = <p>{passage ? ['Passage: ', <b>{passage}</b>] : 'Starting…'}</p>;
    draw(storyBar, [place, button('Play from cursor', playHere), button('Restart', restart)]);
  }

  function noticeView({ problems: [first] }: Findings): ComponentChildren {
    if (phase === 'broken') return <p>{`The story cannot start. Line ${first.line}: ${first.message}`}</p>;
    const why =
      'The story was stopped, as it did not answer. Look for a loop that never ends. It starts again with your next edit.';
    return phase === 'stuck' && [<p>{why}</p>, button('Run it again, and wait longer', runAgain)];
  }

  showing();
  return {
    showing,
    alerted(message) {
      if (phase !== 'broken')
        draw(storyNotice, [<p>The story says: {message}</p>, button('Dismiss', () => draw(storyNotice))]);
    },
    show(findings) {
      if (findings.phase === phase) return;
      ({ phase } = findings);
      if (phase !== 'checked') draw(storyNotice, noticeView(findings));
    },
  };
}
