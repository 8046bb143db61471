import type { ChangedVariables, PassageArrival, StoryEvents } from '../frame/protocol';
import { openSandbox, type Sandbox, type SandboxOptions } from './sandbox';

/** The story that the author sees. */
export interface Player {
  /** Starts a page at a passage, or at the one that is showing. The old page stays until the new one is ready. */
  play(html: string, passage: string | undefined, watch: Pick<SandboxOptions, 'timeout' | 'onStuck'>): void;
  /** The next page starts from its first passage, with nothing carried over. */
  forget(): void;
  close(): void;
}

interface PlayerListener extends Pick<StoryEvents, 'alerted' | 'restarted' | 'filesDragged'> {
  showing(passage: string): void;
}

export function createPlayer(into: HTMLElement, listener: PlayerListener): Player {
  /** The variables as they were when play last came to each passage. */
  const arrivals = new Map<string, ChangedVariables>();
  let passageShown: string | undefined;
  let shown: Sandbox | undefined;
  let coming: Sandbox | undefined;

  function noteShown(passage: string): void {
    passageShown = passage;
    listener.showing(passage);
  }

  // The story's own script can send these too, with any values.
  const events: StoryEvents = {
    alerted: (message) => listener.alerted(String(message)),
    restarted: () => listener.restarted(),
    filesDragged: () => listener.filesDragged(),
    arrived({ passage, changed }) {
      arrivals.set(passage, changed);
      noteShown(String(passage));
    },
  };

  function reveal(sandbox: Sandbox): void {
    const hadFocus = document.activeElement === shown?.frame;
    shown?.close();
    [shown, coming] = [sandbox, undefined];
    sandbox.frame.inert = false;
    if (hadFocus) sandbox.frame.focus();
  }

  return {
    play(html, passage = passageShown, watch) {
      coming?.close();
      const sandbox = (coming = openSandbox(into, html, { ...watch, title: 'The running story', events }));
      sandbox.frame.inert = true;
      const place: PassageArrival | undefined = passage ? { passage, changed: arrivals.get(passage) ?? {} } : undefined;
      sandbox.jobs
        .show(place)
        // Why a story did not start is among its mistakes.
        .then(noteShown, () => undefined)
        .finally(() => reveal(sandbox));
    },
    forget() {
      arrivals.clear();
      passageShown = undefined;
    },
    close() {
      shown?.close();
      coming?.close();
      shown = coming = undefined;
    },
  };
}
